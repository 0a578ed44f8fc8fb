"""The Gauntlet's balance: how scripted people fare, what banking is worth, and the perks."""

import copy
import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean, median

from bench.gym.players import EXPERT, REGULAR, SKILLS, Person, Skill
from bench.gym.reach import can_be_cleared
from bench.report import print_table
from bonkcade.gym import Run
from bonkcade.gym.rules.gauntlet.chart import compose
from bonkcade.gym.rules.gauntlet.perks import Perk
from bonkcade.gym.rules.tuning import SECOND

RUNS = 200
OFFERS = 600
PLAYS_A_PERK = 4
SETS_CHECKED = 24
NEVER = 10**6


def played(skill: Skill, seed: int) -> tuple[float, int, bool]:
    """Seconds, score, and whether it was won."""
    run = Person(Run(seed, mode="gauntlet"), skill, seed).play()
    return run.tick / SECOND, run.score, bool(run.gauntlet and run.gauntlet.won)


def skills(pool: Executor) -> None:
    rows: list[list[object]] = []
    for skill in SKILLS:
        seconds, scores, wins = zip(*pool.map(partial(played, skill), range(RUNS)), strict=True)
        habits = (replace(skill, racks_at=plates) for plates in (1, NEVER))
        others = [mean(s for _, s, _ in pool.map(partial(played, h), range(RUNS))) for h in habits]
        figures = (median(seconds), median(scores), mean(scores), *others)
        rows.append([skill.name, f"{mean(wins):.0%}", *(f"{each:,.0f}" for each in figures)])
    scoring = ["Median score", "Mean score", "Always racking", "Never racking"]
    print_table(["Player", "Wins", "Median seconds", *scoring], rows)


def best_of_offer(seed: int) -> tuple[list[str], str] | None:
    """Takes each perk in turn, and plays the run out with the same errors. The top mean wins."""
    skill, number = (REGULAR, EXPERT)[seed % 2], 1 + seed // 2 % 10
    run = Run(seed, mode="gauntlet")
    gauntlet = run.gauntlet
    assert gauntlet
    Person(run, skill, seed).play(until=lambda _: gauntlet.offer and run.level == number)
    if run.ending:
        return None

    def total(perk: Perk) -> int:
        return sum(_with(perk, run, skill, seed * PLAYS_A_PERK + n) for n in range(PLAYS_A_PERK))

    return [perk.name for perk in gauntlet.offer], max(gauntlet.offer, key=total).name


def _with(perk: Perk, offered: Run, skill: Skill, luck: int) -> int:
    run = copy.deepcopy(offered)
    taken = Person(run, skill, luck, lambda offer: offer[offer.index(perk)])
    taken.play(until=lambda _: run.level > offered.level)
    return Person(run, skill, luck).play().score


def perks(pool: Executor) -> None:
    offers = [offer for offer in pool.map(best_of_offer, range(OFFERS)) if offer]
    seen = Counter(name for names, _ in offers for name in names)
    best = Counter(name for _, name in offers)
    shares = sorted(((best[name] / count, name) for name, count in seen.items()), reverse=True)
    print_table(["Perk", "Offers", "Best in"], [[n, seen[n], f"{s:.0%}"] for s, n in shares])


def reach(_: Executor) -> None:
    sets = [compose(seed, number + 1) for seed in range(RUNS) for number in range(SETS_CHECKED)]
    unfair = sum(not can_be_cleared(each) for each in sets)
    print_table(["Sets", "With a catch out of reach"], [[len(sets), unfair]])


if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        for table in (skills, perks, reach):
            if table.__name__ in sys.argv or len(sys.argv) == 1:
                table(executor)
