"""Carries out a player's command on a profile."""

from dataclasses import replace

from bonkcade.checkers.rules.position import Position
from bonkcade.checkers.table import codes, commands, controls
from bonkcade.checkers.table.events import Notice
from bonkcade.checkers.table.profile import Profile, Result
from bonkcade.core.session import Spoken

_WAY_BACK = "New game. Oops? The move list can bring back the last one."


def play(profile: Profile, command: commands.PlayCommand) -> Result:
    match command:
        case commands.Pick(square):
            return controls.pick(profile, square)
        case commands.Drop(origin, target):
            return controls.drop(profile, origin, target)
        case commands.Cancel():
            return profile.empty_handed(), []
        case commands.PressPower(power):
            return controls.press(profile, power)
        case commands.Redeem(code):
            return codes.redeem(profile, code)
        case commands.Restart(setup):
            started = profile.restart(setup or profile.match.setup, Position.start())
            replaced = started[0].previous is profile.match
            return _saying(started, Notice(_WAY_BACK) if replaced else Spoken("New game."))
        case commands.Restore():
            return _saying(profile.restore(), Notice("Your last game is back."))
        case commands.Undo():
            return _saying(profile.undo(), Spoken("Move taken back."))
        case commands.SetLevel(level):
            return replace(profile, match=replace(profile.match, level=level)), []


def _saying(result: Result, words: Notice | Spoken) -> Result:
    profile, happened = result
    return profile, [*happened, words]
