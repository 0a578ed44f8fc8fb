"""Links to a board game, and the reel of its best moment."""

from dataclasses import dataclass, replace
from itertools import accumulate

from bonkcade.core.arcade.links import LinkKind, read_link, write_link
from bonkcade.core.arcade.messages import LinkMade, MakeClip, MakeLink, OpenLink, Reel
from bonkcade.core.arcade.reels import CLIP_MS, cue
from bonkcade.core.board.game import BoardGame, Change, Occasion, Viewer
from bonkcade.core.board.home import Home
from bonkcade.core.board.looks import looks_for
from bonkcade.core.board.messages import PlayView
from bonkcade.core.board.mode import Context, ModeStack
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events, Tabletop
from bonkcade.core.board_page.page import Screen
from bonkcade.core.board_page.play_view import play_view
from bonkcade.core.codec import Message
from bonkcade.core.practice.trainer import Trainer
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import Notice, RefusedError, Status, Tone
from bonkcade.core.study.study import Study
from bonkcade.core.text import _
from bonkcade.core.wardrobe.closet import worn
from bonkcade.core.wardrobe.things import Look

_FIRST_MS, _MOVE_MS, _STEP_MS = 500, 1000, 100
_CLIMAX_AFTER_MS = 1100
_MOST_MOVES = 2000


@dataclass(frozen=True, slots=True)
class _SentGame:
    game: str
    sheet: Scoresheet


_FORMAT = SaveFormat("sent-game", 1, _SentGame)


class Sharing(Handler):
    def __init__(self, context: Context, study: Study, trainer: Trainer) -> None:
        self._game, self._stack = context.game, context.stack
        self._study, self._trainer = study, trainer

    def handle(self, command: Message) -> Events | None:
        shown = self._stack.games[0]
        match command:
            case OpenLink(fragment):
                return self._open(fragment)
            case MakeLink() if self._trainer.attempt:
                return [self._trainer.link()]
            case MakeLink():
                return [game_link(self._game, shown.scoresheet())]
            case MakeClip() if home := self._stack.find(Home):
                play = play_view(home, shown, viewer := shown.viewer())
                looks = looks_for(viewer, worn(home.context.store, self._game.referee.game))
                return [reel_of(self._game, shown.scoresheet(), viewer.seating.near, play, looks)]
        return None

    def _open(self, fragment: str) -> Events:
        check_free(self._stack)
        if fragment.startswith(LinkKind.PUZZLE):
            self._trainer.begin_sent(fragment)
            return []
        self._study.review_sent(sent_game(self._game, fragment))
        return [Notice(_("Someone sent you this game. The arrows step through it."), Tone.GOOD)]


def check_free(stack: ModeStack) -> None:
    if stack.own_game.must_finish:
        raise RefusedError("not_over", _("Open that link again once this game is over."))


def game_link(game: BoardGame[Tabletop], sheet: Scoresheet) -> LinkMade:
    text = _FORMAT.write(_SentGame(game.referee.game, _without_notes(sheet)))
    invitation = _("Look at this game of {game}.", game=game.title)
    return LinkMade(write_link(LinkKind.GAME, text), invitation)


def sent_game(game: BoardGame[Tabletop], fragment: str) -> Scoresheet:
    def read(text: str) -> Scoresheet:
        sent = _FORMAT.read(text)
        if sent.game != game.referee.game or sent.sheet.rules not in game.referee.variants:
            raise ValueError(_("it is for another game"))
        if len(sent.sheet.moves) > _MOST_MOVES:
            raise ValueError(_("it has more than {n:,} moves", n=_MOST_MOVES))
        return _without_notes(sent.sheet)

    return read_link(LinkKind.GAME, fragment, read)


def _without_notes(sheet: Scoresheet) -> Scoresheet:
    """No page shows them, so nobody would know what they were sending, or passing on."""
    return replace(sheet, preface=None, notes=None)


def reel_of(
    game: BoardGame[Tabletop], sheet: Scoresheet, near: int, play: PlayView, looks: tuple[Look, ...]
) -> Reel:
    """The best move, and a few before it. Of equals, the latest is best."""
    if not sheet.moves:
        raise RefusedError("no_moves", _("A clip needs a move to show."))
    start = game.referee.begin(sheet.rules, sheet.fen)
    states = list(accumulate(sheet.moves, game.referee.replay, initial=start))
    dramas = [game.honours.drama(after) for after in states[1:]]
    best = max(range(len(dramas)), key=lambda at: (dramas[at][0], at))
    first = max(best - game.honours.clip_lead_in, 0)
    seating = replace(game.house_rules.first_seating, bot=False, near=near)
    viewer = Viewer(Status.PLAYING, sheet.rules, seating, None, local=True)
    table = game.table(states[first], seating, Rng(best))
    table, events = game.announce(table, Change.JUMPED, viewer)
    cues = [cue(0, [], Screen(viewer.status, game.view(table, viewer), play, looks))]
    due = {_FIRST_MS + _MOVE_MS * (at - first): at for at in range(first, best + 1)}
    for ms in range(_STEP_MS, CLIP_MS, _STEP_MS):
        table, ticked = game.tick(table, _STEP_MS, earning=False)
        events = ticked or []
        if ms in due:
            table = game.staged(table, Occasion.CLIMAX if due[ms] == best else Occasion.CLIP)
            table, moved = game.act_out(table, sheet.moves[due[ms]])
            events += moved
        if ticked is not None or ms in due:
            cues.append(
                cue(ms, events, Screen(viewer.status, game.view(table, viewer), play, looks))
            )
    return Reel(dramas[best][1], CLIP_MS, max(due) + _CLIMAX_AFTER_MS, tuple(cues))
