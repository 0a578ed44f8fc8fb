"""Each perk that changes how to move, or what to aim for, makes some way of playing pay."""

import pytest

from bonkcade.gym.rules.gauntlet.perks import PERKS
from tests.gym.test_gauntlet import play, staged


def catches(x, ticks, steer=0, plates=0, flex_at=()):
    """Whether he gets a weight that lands there and then."""

    def played(perk):
        run = staged(("dumbbell", x, ticks), perk=perk, plates=plates)
        play(run, ticks + 1, steer, flex_at)
        return run.combo == 1

    return played


def misses(x):
    return lambda perk: not catches(x, 5)(perk)


def eats(kind, x=0):
    def played(perk):
        run = staged((kind, x, 5), perk=perk)
        play(run, 10)
        return run.score > 0

    return played


def gets_back_from_a_rack(perk):
    run = staged(("dumbbell", -2, 32), perk=perk, plates=1)
    run.x = 5000
    play(run, 33, steer=-12)
    return run.combo == 1


def is_safer_standing_than_moving(perk):
    still, moving = (staged(("sofa", 0, 5), perk=perk, plates=8) for _ in range(2))
    play(still, 10)
    play(moving, 10, steer=3)
    return len(still.gauntlet.bar.plates) > len(moving.gauntlet.bar.plates)


def racks_short_of_the_wall(perk):
    run = staged(perk=perk, plates=1)
    play(run, 36, steer=12)
    return run.score > 0


def is_paid_more_across_the_floor(perk):
    def second_rack(steer):
        run = staged(perk=perk, plates=4)
        play(run, 60, steer=12)
        run.x, run.gauntlet.bar.points = 0, 100
        play(run, 60, steer)
        return run.score

    return second_rack(-12) > second_rack(12)


def loads_more_from_dead_centre(perk):
    centred, off = (staged(("dumbbell", x, 5), perk=perk) for x in (0, 1))
    for run in (centred, off):
        play(run, 10)
    return len(centred.gauntlet.bar.plates) > len(off.gauntlet.bar.plates)


ONLY_WITH = {
    "arms": catches(2, 5),
    "rex": misses(1.7),
    "calves": catches(7.2, 40, steer=12, plates=28),
    "cardio": catches(8.5, 30, steer=12),
    "scoop": gets_back_from_a_rack,
    "lunge": catches(7, 22, steer=12, flex_at=[1]),
    "abs": is_safer_standing_than_moving,
    "valet": racks_short_of_the_wall,
    "bulk": eats("doughnut"),
    "selfie": eats("phone"),
    "mover": eats("sofa"),
    "magnet": eats("trophy", x=3.5),
    "superset": is_paid_more_across_the_floor,
    "centre": loads_more_from_dead_centre,
}


def test_at_least_half_of_the_perks_change_how_to_move_or_what_to_aim_for():
    changing = {perk.id for perk in PERKS if perk.changes}
    assert changing == set(ONLY_WITH)
    assert 2 * len(changing) >= len(PERKS)


@pytest.mark.parametrize("perk", ONLY_WITH)
def test_it_happens_with_the_perk_and_with_no_plain_one(perk):
    happens = ONLY_WITH[perk]
    plain = [None, *(each.id for each in PERKS if not each.changes)]
    assert (happens(perk), any(map(happens, plain))) == (True, False)
