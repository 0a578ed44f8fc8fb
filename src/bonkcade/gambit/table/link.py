"""What `?rules=`, `?fen=` and `?seed=` in the page's address do to the saved profile."""

from dataclasses import replace

from bonkcade.core.rng import Rng, parse_seed
from bonkcade.core.session import Launch
from bonkcade.gambit.rules.fen import FenError
from bonkcade.gambit.rules.pieces import parse_rules
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.table.events import Event, Notice
from bonkcade.gambit.table.profile import Profile


def follow_link(profile: Profile, launch: Launch) -> tuple[Profile, list[Event]]:
    problems: list[Event] = []
    rules = profile.game.position.rules
    try:
        rules = parse_rules(rules if launch.rules is None else launch.rules)
    except ValueError as error:
        problems.append(Notice(f"The link's rules were ignored: {error}."))
    try:
        if launch.fen is not None:
            profile = profile.restart(Position.from_fen(launch.fen, rules))
        elif rules is not profile.game.position.rules:
            profile = profile.restart(Position.start(rules))
    except FenError as error:
        problems.append(Notice(f"The link's position can't be played: {error}."))
    try:
        if launch.seed is not None:
            profile = replace(profile, rng=Rng(parse_seed(launch.seed)))
    except ValueError as error:
        problems.append(Notice(f"The link's seed was ignored: {error}."))
    return profile, problems
