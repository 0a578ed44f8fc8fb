"""What differs between the Gauntlet's tunings. Recordings name one, so a row never changes."""

from dataclasses import dataclass

from bonkcade.gym.rules.gauntlet.perks import FIRST_PERKS, PERKS, Perk


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    first_week: str  # A Monday. A week has one tuning, so that its runs can be compared.
    perks: tuple[Perk, ...]
    opening_phrases: int  # In each set before the first boss.
    rest_beats: int  # In the first act, after each call and its answer. It is time to rack.
    victory_beats: int  # After a boss, to watch it fall.
    missed_percent: int  # Of the bar, which a miss spills.
    bounty: int  # For a boss, times the square of its act.


VERSIONS = {
    1: Version(
        1,
        "",
        FIRST_PERKS,
        opening_phrases=8,
        rest_beats=0,
        victory_beats=0,
        missed_percent=100,
        bounty=0,
    ),
    2: Version(
        2,
        "2027-01-04",
        PERKS,
        opening_phrases=4,
        rest_beats=4,
        victory_beats=8,
        missed_percent=25,
        bounty=300,
    ),
}
LATEST = VERSIONS[max(VERSIONS)]


def version_for(monday: str | None) -> int:
    """Of that week's Gauntlet, or else of an undated one."""
    return max(n for n, each in VERSIONS.items() if not monday or each.first_week <= monday)
