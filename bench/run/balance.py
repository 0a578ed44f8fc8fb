"""Bonk Run's balance: how each scripted player fares, which gags win, and what each is worth."""

import argparse
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from statistics import mean, median, stdev

from bench.report import print_table
from bench.run.players import PLAYERS
from bonkcade.gambit.run.bonk_run import BonkRun, Phase
from bonkcade.gambit.run.rules.armies import ARMIES, Member
from bonkcade.gambit.run.rules.cells import BISHOP, KING, KNIGHT, OURS, PAWN, POINTS, ROOK
from bonkcade.gambit.run.rules.gags import GAGS
from bonkcade.gambit.run.rules.offers import Camp
from bonkcade.gambit.run.rules.variant import BATTLES, LEVELS

FIRST_SEED = 20_000  # The tuning was chosen on the seeds below 1,000.
_CHUNK = 5
_PLAIN = tuple(Member(*each) for each in enumerate((KING, ROOK, KNIGHT, BISHOP, PAWN, PAWN)))


@dataclass(frozen=True)
class Story:
    battles_won: int
    rounds: tuple[int, ...]  # Of each battle.
    gags: tuple[str, ...]  # All that the army held going into its last battle.


def story(player: str, level: int, army: str, seed: int) -> Story:
    run, rounds = BonkRun(seed, level, army), []
    while not run.ending:
        run = PLAYERS[player].camp(run)
        gags = {gag for member in run.state.camp.army for gag in member.gags}
        run = PLAYERS[player].fight(run)
        rounds.append(run.state.battle.round + 1)
    return Story(_battles_won(run), tuple(rounds), tuple(sorted(gags)))


def players(pool: Executor, seeds: range) -> None:
    rows, wins = [], []
    for player, level in (*((name, 1) for name in PLAYERS), ("careful", LEVELS)):
        stories = _stories(pool, seeds, player, level)
        rounds = [count for each in stories for count in each.rounds]
        shares = (mean(each.battles_won >= n for each in stories) for n in (1, BATTLES))
        lengths = f"{median(rounds):g}", max(rounds)
        rows.append([player, level, *(f"{it:.1%}" for it in shares), *lengths])
        if (player, level) == ("careful", 1):
            wins = [each.gags for each in stories if each.battles_won == BATTLES]
    header = ["Player", "Level", "Wins the first battle", "Wins the run"]
    print_table([*header, "Median rounds", "Most rounds"], rows)
    held = (
        Counter(" and ".join(it) for gags in wins for it in combinations(gags, n)) for n in (1, 2)
    )
    common = (each for counted in held for each in counted.most_common(3))
    print_table(["Held", "In careful wins"], ([it, f"{n / len(wins):.0%}"] for it, n in common))


def starts(pool: Executor, seeds: range) -> None:
    levels = ((level, ARMIES[0].id) for level in range(1, LEVELS + 1))
    rows = []
    for level, army in (*levels, *((1, army.id) for army in ARMIES[1:])):
        stories = _stories(pool, seeds, "steady", level, army)
        won = [each.battles_won for each in stories]
        rows.append([level, army, f"{won.count(BATTLES) / len(won):.0%}", f"{mean(won):.1f}"])
    print_table(["Level", "Army", "Steady wins", "Mean battles won"], rows)


def with_each_gag(seed: int) -> list[int]:
    """What is left of a plain army after the third battle: with no gag, and then with each."""
    steady, run = PLAYERS["steady"], BonkRun(seed)
    plain = replace(run.state, camp=Camp(_PLAIN), roads=run.state.roads * 2, phase=Phase.ROAD)
    facing = steady.act(replace(run, state=plain))
    left = []
    for gag in (None, *GAGS):
        state = replace(plain, roads=(plain.roads[0], replace(plain.roads[0], prize=gag)))
        if gag:
            prized = replace(run, state=replace(state, phase=Phase.PRIZE))
            state = replace(prized.play(steady.act(prized)).state, phase=Phase.ROAD, actions=())
        end = steady.fight(replace(run, state=state).play(facing))
        left.append(0 if end.ending else sum(POINTS[each.kind] for each in end.state.camp.army))
    return left


def gags(pool: Executor, seeds: range) -> None:
    without, *given = zip(*pool.map(with_each_gag, seeds), strict=True)
    rows = []
    for gag, left in zip(GAGS, given, strict=True):
        gains = [more - less for more, less in zip(left, without, strict=True)]
        rows.append((mean(gains), 1.96 * stdev(gains) / len(gains) ** 0.5, gag.id))
    worded = ([gag, f"{gain:+.1f} ± {margin:.1f}"] for gain, margin, gag in sorted(rows)[::-1])
    print_table(["Gag", f"More points left than the {mean(without):.1f} with none"], worded)


def _stories(
    pool: Executor, seeds: range, player: str, level: int, army: str = ARMIES[0].id
) -> list[Story]:
    return list(pool.map(partial(story, player, level, army), seeds, chunksize=_CHUNK))


def _battles_won(run: BonkRun) -> int:
    return run.number - (run.state.battle.winner != OURS)


def main() -> None:
    tables = {table.__name__: table for table in (players, starts, gags)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=500)
    parser.add_argument("--first", type=int, default=FIRST_SEED)
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in given.tables:
            tables[name](pool, range(given.first, given.first + given.seeds))


if __name__ == "__main__":
    main()
