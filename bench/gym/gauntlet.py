"""The Gauntlet's balance: how scripted people fare, what banking is worth, and the perks."""

import copy
import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean, median

from bench.gym.players import EXPERT, NOVICE, REGULAR, SKILLS, Person, Skill
from bench.gym.reach import can_be_cleared
from bench.report import print_table
from bonkcade.gym import Run
from bonkcade.gym.rules.gauntlet.chart import compose
from bonkcade.gym.rules.gauntlet.perks import Perk
from bonkcade.gym.rules.gauntlet.tuning import SETS_AN_ACT
from bonkcade.gym.rules.gauntlet.versions import VERSIONS
from bonkcade.gym.rules.tuning import SECOND

RUNS = 200
NOVICE_RUNS = 1000  # Theirs are short, and a few long ones sway the mean.
FIRST_SEED = 10_000  # Tunings are chosen on the seeds below 1,000.
OFFERS = 300
PLAYS_A_PERK = 4
SETS_CHECKED = 24
NEVER = 10**6


def played(tuning: int, skill: Skill, seed: int) -> tuple[float, int, int, bool]:
    """Seconds, score, the set that was reached, and whether it was won."""
    run = Person(Run(seed, mode="gauntlet", tuning=tuning), skill, seed).play()
    return run.tick / SECOND, run.score, run.level, bool(run.gauntlet and run.gauntlet.won)


def skills(pool: Executor) -> None:
    rows = [_skill_row(pool, n, skill) for skill in SKILLS for n in VERSIONS]
    lasting = ["Wins", "Meets a boss", "Median set", "Median seconds"]
    scoring = ["Median score", "Mean score", "Always racking", "Never racking", "Gain"]
    print_table(["Player", "Tuning", *lasting, *scoring], rows)


def _skill_row(pool: Executor, tuning: int, skill: Skill) -> list[object]:
    """The gain is that of judgement, over the better of the two habits."""
    seeds = range(FIRST_SEED, FIRST_SEED + (NOVICE_RUNS if skill is NOVICE else RUNS))
    runs = pool.map(partial(played, tuning, skill), seeds)
    seconds, scores, sets, wins = zip(*runs, strict=True)
    habits = (partial(played, tuning, replace(skill, racks_at=plates)) for plates in (1, NEVER))
    others = [mean(run[1] for run in pool.map(habit, seeds)) for habit in habits]
    shares = mean(wins), mean(reached >= SETS_AN_ACT for reached in sets)
    figures = median(sets), median(seconds), median(scores), mean(scores), *others
    worded = *(f"{each:.0%}" for each in shares), *(f"{each:,.0f}" for each in figures)
    return [skill.name, tuning, *worded, f"{mean(scores) / max(others) - 1:.0%}"]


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
