"""What `?seed=` and `?fen=` in the page's address do to the saved profile."""

from dataclasses import replace

from bonkcade.checkers.rules.fen import FenError
from bonkcade.checkers.rules.position import Position
from bonkcade.checkers.table.events import Event, Notice, Tone
from bonkcade.checkers.table.profile import Profile, Result
from bonkcade.core.rng import Rng, parse_seed
from bonkcade.core.session import Launch


def follow_link(profile: Profile, launch: Launch) -> Result:
    problems: list[Event] = []
    if launch.fen is not None:
        try:
            profile, _ = profile.restart(profile.match.setup, Position.from_fen(launch.fen))
        except FenError as error:
            problems.append(Notice(f"The link's position can't be played: {error}.", Tone.BAD))
    if launch.seed is not None:
        try:
            seeded = replace(profile.match, rng=Rng(parse_seed(launch.seed)))
            profile = replace(profile, match=seeded)
        except ValueError as error:
            problems.append(Notice(f"The link's seed was ignored: {error}.", Tone.BAD))
    return profile, problems
