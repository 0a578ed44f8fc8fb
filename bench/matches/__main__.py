"""Plays the matches and prints their table. Stop it at any time: it goes on where it left off.

Games are kept in `.cache/matches`. Delete that after changing a bot.
"""

import argparse
import json
import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial

from bench.matches import checkers, chess, install
from bench.matches.scoring import Played
from bench.report import MATCH_HEADER, mean_and_margin, print_table

RESULTS = install.CACHE / "matches"
CHECKERS_SECONDS, CHESS_SECONDS = 0.1, 0.2


@dataclass(frozen=True)
class Match:
    title: str
    games: int
    target: int | None
    prepare: Callable[[], Callable[[int], Played]]  # Gives a function that plays game N.


def against_peer(command: list[str], settings: dict[str, float], game: int) -> Played:
    with checkers.peer(command, **settings) as opponent:
        return checkers.play(checkers.ours("master", CHECKERS_SECONDS), opponent, game)


def against_hard(game: int) -> Played:
    return checkers.play(checkers.ours("master", 1), checkers.ours("hard", 600), game)


def against_rapid_draughts() -> Callable[[int], Played]:
    command, note = install.rapid_draughts(), RESULTS / "rapid-draughts-depth.txt"
    if not note.exists():
        note.write_text(str(checkers.deepest_within(command, CHECKERS_SECONDS)))
    return partial(against_peer, command, {"depth": int(note.read_text())})


def against_stockfish(elo: int) -> Callable[[int], Played]:
    options = {"UCI_LimitStrength": True, "UCI_Elo": elo}
    return partial(chess.play, install.stockfish(), options, CHESS_SECONDS)


MATCHES = {
    "py-draughts": Match(
        "Checkers: py-draughts",
        60,
        75,
        lambda: partial(against_peer, install.py_draughts(), {"seconds": CHECKERS_SECONDS}),
    ),
    "rapid-draughts": Match("Checkers: rapid-draughts", 60, 60, against_rapid_draughts),
    "hard": Match("Checkers, at 1 s: Hard", 30, 75, lambda: against_hard),
    "sunfish": Match(
        "Chess: sunfish", 60, 65, lambda: partial(chess.play, install.sunfish(), {}, CHESS_SECONDS)
    ),
    "stockfish-2400": Match("Chess: Stockfish at 2400", 200, 50, partial(against_stockfish, 2400)),
    "stockfish-2700": Match(
        "Chess: Stockfish at 2700", 200, None, partial(against_stockfish, 2700)
    ),
}


def run(name: str, workers: int, most_games: int | None) -> list[object]:
    match = MATCHES[name]
    RESULTS.mkdir(parents=True, exist_ok=True)
    with (RESULTS / f"{name}.jsonl").open("a+") as log, ProcessPoolExecutor(workers) as pool:
        log.seek(0)
        games = [Played(**json.loads(line)) for line in log]
        left = range(len(games), most_games or match.games)
        for played in pool.map(match.prepare(), left) if left else ():
            games.append(played)
            print(json.dumps(asdict(played)), file=log, flush=True)
    points = [played.points for played in games]
    paces = (
        statistics.mean(s for played in games for s in played.seconds[side]) for side in (0, 1)
    )
    pace = " / ".join(f"{seconds:.2f}" for seconds in paces)
    return [
        match.title,
        *map(points.count, (1, 0.5, 0)),
        mean_and_margin(points),
        f"{match.target}%" if match.target else "",
        pace,
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MATCHES, default=list(MATCHES))
    parser.add_argument("--workers", type=int, default=2, help="at most one for each core")
    parser.add_argument("--games", type=int, help="in place of each match's own number")
    given = parser.parse_args()
    header = [*MATCH_HEADER, "Seconds a move, ours / theirs"]
    print_table(header, (run(name, given.workers, given.games) for name in given.only))
