"""Whether every drop can be caught, and whether mashing the flex key pays."""

from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from bench.report import print_table
from bonkcade.gym import Run
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.events import Caught, Flexed, RunEvent

RUNS = 200
MINUTES = 5
REACTION_TICKS = 15  # 250 ms.
MASHED_LEVELS = range(9)


def play(run: Run, ticks: int, presses_a_second: int = 0) -> Iterator[RunEvent]:
    """A keyboard player who heads for whichever weight was lowest a quarter of a second ago."""
    seen = deque([0] * REACTION_TICKS)
    while run.tick < ticks and not run.ending:
        weights = (drop.x for drop in run.falling if drop.kind is not tuning.Kind.SHAKE)
        seen.append(next(weights, run.x))
        gap = seen.popleft() - run.x
        steer = tuning.FULL_STEER * ((gap > tuning.UNIT // 2) - (gap < -tuning.UNIT // 2))
        flex = run.tick * presses_a_second % tuning.SECOND < presses_a_second
        yield from run.step(steer, flex)


def lives_lost(seed: int) -> int:
    run = Run(seed)
    deque(play(run, MINUTES * 60 * tuning.SECOND), maxlen=0)
    return tuning.LIVES - run.lives


def best_share(presses_a_second: int) -> float:
    """The share of catches that earn the bonus, at the level where mashing does best."""
    catches: Counter[int] = Counter()
    bonuses: Counter[int] = Counter()
    for seed in range(5):
        run = Run(seed)
        for event in play(run, len(MASHED_LEVELS) * tuning.LEVEL_TICKS - 1, presses_a_second):
            catches[run.level] += isinstance(event, Caught)
            early = isinstance(event, Caught) and event.flexed
            bonuses[run.level] += early or (isinstance(event, Flexed) and event.points > 0)
    return max(bonuses[level] / catches[level] for level in MASHED_LEVELS)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        lost, shares = sum(pool.map(lives_lost, range(RUNS))), pool.map(best_share, range(2, 11))
        rows: list[list[object]] = [
            [f"Lives lost in {RUNS} runs of {MINUTES} minutes", lost, 0],
            ["Catches that mashing earns the bonus on, at most", f"{max(shares):.0%}", "under 50%"],
        ]
    print_table(["Figure", "Measured", "Target"], rows)
