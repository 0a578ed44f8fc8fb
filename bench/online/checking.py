"""How long the server takes to check and rank a whole Daily run, from the request to its answer."""

import statistics
import time

import httpx

from bonkcade.gym import Run, write_recording
from bonkcade.gym.table.players import Controls
from bonkcade.server.online.run_check import day_at
from tools.driver import serving

RUNS = 20


def whole_run(offset: int) -> Run:
    """It fidgets on every tick, which makes about the largest recording that there can be."""
    run, controls = Run.daily(day_at(time.time())), Controls()
    while not run.ending:
        target = next((drop.x for drop in run.falling if drop.kind != "shake"), 0)
        controls.aim(target + offset + 100 * (run.tick % 2))
        controls.step(run)
    return run


if __name__ == "__main__":
    runs, times = [whole_run(10 * index) for index in range(RUNS)], []
    with serving() as site, httpx.Client(base_url=site, trust_env=False) as client:
        for index, played in enumerate(runs):
            body = {"name": "Bench", "recording": write_recording(played.recording())}
            began = time.perf_counter()
            client.post(
                "api/scores", json=body, headers={"x-player": f"{index:032}"}
            ).raise_for_status()
            times.append(1000 * (time.perf_counter() - began))
    print(f"{RUNS} runs of at least {min(run.tick for run in runs):,} ticks:", end=" ")
    print(f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
