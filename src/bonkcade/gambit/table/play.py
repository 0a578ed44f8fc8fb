"""Carries out a player's command on the scene."""

from contextlib import suppress
from dataclasses import replace

from bonkcade.core.session import Refusal, Spoken
from bonkcade.gambit.rules.fen import FenError
from bonkcade.gambit.rules.pieces import Rules
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.table import commands, controls, tuning, words
from bonkcade.gambit.table.events import Rearranged, Scolded
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.profile import Profile, Setup
from bonkcade.gambit.table.scene import Result, Scene, status
from bonkcade.gambit.table.show import Caption, Mood

_SARCASM_FOR = ("illegal_move", "king_in_check", "no_castling", "not_your_piece", "empty_square")


def play(scene: Scene, command: commands.PlayCommand) -> Result:
    """Any command ends BONK CAM. A tap on the board does only that."""
    show, cut = scene.show.skip()
    if cut and isinstance(command, commands.Pick):
        command = commands.Skip()
    scene, happened = _obey(replace(scene, show=show), command)
    return scene, cut + happened


def scold(scene: Scene, command: commands.Command, refusal: Refusal) -> Result:
    """A refusal leaves the game and the selection as they were, but it gets a reply."""
    profile, game = scene.profile, scene.game
    caption = Caption(refusal.text, mood=Mood.SCOLDING)
    if game.outcome:
        caption = replace(status(game), quip=refusal.text)
    elif refusal.reason in _SARCASM_FOR:
        profile, taunt = profile.tell(Deck.TAUNT)
        caption = Caption(taunt, refusal.text, Mood.SCOLDING)
    tapped = command.square if isinstance(command, commands.Pick) else None
    blamed = tapped if scene.selected is None else scene.selected
    figure = None if blamed is None else game.figures.get(blamed)
    happened = Scolded(figure.id if figure else None), Spoken(words.without_symbols(refusal.text))
    return replace(scene, profile=profile).saying(caption), list(happened)


def _obey(scene: Scene, command: commands.PlayCommand) -> Result:
    profile = scene.profile
    match command:
        case commands.Pick(square):
            return controls.pick(scene, square)
        case commands.Promote(kind):
            return controls.promote(scene, kind)
        case commands.Undo():
            text = words.UNDONE if profile.undo_to else words.RESTORED
            return _rearranged(profile.undo(), text, reset=False)
        case commands.Reset():
            start = Position.start(scene.game.position.rules)
            return _rearranged(profile.restart(start), words.RESET, reset=True)
        case commands.SetRules(rules):
            return _set_rules(scene, rules)
        case commands.Seat(bot, side, level):
            return _seat(scene, Setup(bot, side, level))
        case commands.Dance():
            profile, line = profile.tell(Deck.DANCE)
            return replace(scene, profile=profile).dancing(tuning.BUTTON_DANCE_MS, line), []
        case commands.Skip():
            return scene, []


def _rearranged(profile: Profile, text: str, reset: bool) -> Result:
    scene = Scene.at_rest(profile, text)
    return scene, [Rearranged(reset), Spoken(scene.show.caption.text)]


def _set_rules(scene: Scene, rules: Rules) -> Result:
    """A position from a link stays, if nobody has moved yet and the new rules allow it."""
    game, start = scene.game, Position.start(rules)
    if rules is game.position.rules:
        return scene, []
    if not game.plies and game.start != Position.start(game.start.rules):
        with suppress(FenError):
            start = Position.from_fen(game.start.fen(), rules)
    return _rearranged(scene.profile.restart(start), words.NEW_RULES[rules], reset=True)


def _seat(scene: Scene, setup: Setup) -> Result:
    seated = replace(scene.empty_handed(), profile=replace(scene.profile, setup=setup))
    text = words.TWO_PLAYERS
    if setup.bot:
        text = f"The {setup.level.title()} bot plays {setup.side.other.title()}."
    if not scene.game.outcome:
        seated = seated.saying(Caption(text, words.BOT_BOASTS[setup.level] if setup.bot else ""))
    return seated, [Spoken(text)]
