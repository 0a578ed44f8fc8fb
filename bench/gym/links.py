"""How long a run's link is, for each way of playing a whole Daily."""

import statistics
from collections.abc import Iterator

from bench.gym.hands import HANDS, play
from bench.gym.players import SKILLS, Person
from bench.report import print_table
from bonkcade.core.arcade.links import LinkKind, write_link
from bonkcade.gym import Run, write_recording
from bonkcade.gym.rules.tuning import SECOND, UNIT
from bonkcade.gym.table.players import Playback
from bonkcade.gym.table.sharing import run_link, sent_run

DAYS = [f"2026-12-{date:02}" for date in range(1, 21)]
PAGE = "https://brave-otter-a1b2.here.now/arcade/gym/index.html"
DISCORD = 2000


def message(run: Run) -> str:
    link = run_link(run)
    return f"{link.text} {PAGE}#{link.fragment}"


def straying(run: Run) -> float:
    """The ghost's greatest distance from the real run, in units."""
    ghost = sent_run(run_link(run).fragment).run
    both, most = (Playback(run.recording()), Playback(ghost.recording())), 0
    for _ in range(run.tick):
        assert both[0].step() == both[1].step()
        most = max(most, abs(both[0].run.x - both[1].run.x))
    return most / UNIT


def row(name: str, runs: list[Run]) -> list[object]:
    as_json = [len(write_link(LinkKind.RUN, write_recording(run.recording()))) for run in runs]
    lengths = [len(message(run)) for run in runs]
    return [
        name,
        round(statistics.median(run.tick for run in runs) / SECOND),
        f"{max(as_json):,}",
        f"{max(lengths):,}",
        f"{sum(length <= DISCORD for length in lengths)} of {len(runs)}",
        f"{max(map(straying, runs)):.2f}",
    ]


def rows() -> Iterator[list[object]]:
    for hand in HANDS:
        for mashes in (False, True):
            runs = [play(Run.daily(day), hand, luck, mashes) for luck, day in enumerate(DAYS)]
            yield row(f"Daily, {hand.__name__}{', mashing flex' * mashes}", runs)
    for skill in SKILLS:
        runs = [Person(Run.weekly(day), skill, luck).play() for luck, day in enumerate(DAYS)]
        yield row(f"Weekly Gauntlet, keys, {skill.name.lower()}", runs)


if __name__ == "__main__":
    header = ["Run", "Median seconds", "Longest as JSON", "Longest message", "Fit", "Strays, units"]
    print_table(header, rows())
