"""What one player has before them: the game, the piece in hand and the show."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from bonkcade.core.rng import Rng
from bonkcade.core.session import Spoken
from bonkcade.core.text import NO_TEXT, Text, _, listed, notated
from bonkcade.gambit.rules.board import Move, Square
from bonkcade.gambit.rules.game import Figure, Game, Ply
from bonkcade.gambit.table import jokes, tuning, words
from bonkcade.gambit.table.events import BonkCamEnded, DanceBegan, Event, Moved, Won
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.view import Caption, LogLine, Mood

Step: TypeAlias = tuple["Tabletop", list[Any]]

_JOKES = -1  # The jokes' fork of the seed. Games take the forks from 0 up.
_BONK_CAM, _DANCE = 1, 2  # Forks of a move's luck. The bot takes 0.


@dataclass(frozen=True, slots=True)
class Show:
    """Times are milliseconds left. The dance and the fireworks wait for BONK CAM to end."""

    caption: Caption
    bonk_line: Text = NO_TEXT
    bonk_ms: int = 0
    dance_ms: int = 0
    fireworks_ms: int = 0
    waiting: tuple[Event, ...] = ()  # To be announced when BONK CAM ends.

    @property
    def showing(self) -> Caption:
        return Caption(self.bonk_line, mood=Mood.CINEMATIC) if self.bonk_ms else self.caption

    @property
    def dancing(self) -> bool:
        return self.dance_ms > 0 and not self.bonk_ms

    @property
    def fireworks(self) -> bool:
        return self.fireworks_ms > 0 and not self.bonk_ms

    @property
    def stage(self) -> tuple[bool, bool]:
        """All that time alone can change in the view, without an event."""
        return self.dancing, self.fireworks

    def saying(self, caption: Caption) -> "Show":
        return replace(self, caption=caption)

    def with_bonk_cam(self, line: Text) -> "Show":
        return replace(self, bonk_line=line, bonk_ms=tuning.BONK_CAM_MS)

    def with_dance(self, ms: int) -> "Show":
        return replace(self, dance_ms=max(ms, self.dance_ms), waiting=(DanceBegan(),))

    def with_finale(self) -> "Show":
        ms = tuning.FIREWORKS_MS
        return replace(self, dance_ms=ms, fireworks_ms=ms, waiting=(Won(),))

    def announce(self) -> tuple["Show", list[Event]]:
        return (self, []) if self.bonk_ms else (replace(self, waiting=()), list(self.waiting))

    def skip(self) -> tuple["Show", list[Event]]:
        return replace(self, bonk_ms=0), [BonkCamEnded(skipped=True)] if self.bonk_ms else []

    def tick(self, ms: int) -> tuple["Show", list[Event]]:
        spare = max(ms - self.bonk_ms, 0)
        later = replace(
            self,
            bonk_ms=max(self.bonk_ms - ms, 0),
            dance_ms=max(self.dance_ms - spare, 0),
            fireworks_ms=max(self.fireworks_ms - spare, 0),
        )
        return later, [BonkCamEnded(skipped=False)] if 0 < self.bonk_ms <= ms else []


@dataclass(frozen=True, slots=True)
class Tabletop:
    state: Game
    rng: Rng
    show: Show
    resets: int = 0
    told: dict[Deck, int] = field(default_factory=dict)  # How far through each deck of jokes.
    log: tuple[LogLine, ...] = ()  # These two grow with the game, so that no view walks it.
    victims: tuple[Figure, ...] = ()
    selected: Square | None = None
    promoting: Square | None = None  # Where the selected pawn goes, once its new kind is chosen.
    hinted: bool = False  # A hint was asked for, for this move.
    hint: Move | None = None  # None until it has been found.
    warned_of: Move | None = None  # It would lose the king, and goes through if asked for again.
    sober: bool = False  # No dance follows a capture.
    hurried: bool = False  # BONK CAM is kept for the capture that ends the game.
    filmed: bool = False  # Every capture gets BONK CAM.
    wary_ms: int = 0  # Left of `DOUBLE_TAP_MS`.

    @property
    def luck(self) -> Rng:
        """The randomness of the move about to be made."""
        return self.rng.fork(self.resets).fork(self.state.length)

    def noting(self, earlier: list[Game], plies: list[Ply]) -> "Tabletop":
        """Each ply was played in the game that goes with it."""
        pairs = zip(earlier, plies, strict=True)
        lines = (LogLine(game.position.number, game.turn, notated(ply.san)) for game, ply in pairs)
        victims = (ply.victim for ply in plies if ply.victim)
        return replace(self, log=self.log + tuple(lines), victims=(*self.victims, *victims))

    def at_rest(self, text: Text | None = None) -> "Tabletop":
        caption = Caption(text) if text and not self.state.outcome else status(self.state)
        return replace(self.empty_handed(), show=Show(caption))

    def saying(self, caption: Caption) -> "Tabletop":
        return replace(self, show=self.show.saying(caption))

    def empty_handed(self) -> "Tabletop":
        return replace(self, selected=None, promoting=None, wary_ms=0)

    def tell(self, deck: Deck) -> tuple["Tabletop", Text]:
        index = self.told.get(deck, 0)
        line = jokes.line(deck, index, self.rng.fork(_JOKES))
        return replace(self, told=self.told | {deck: index + 1}), line

    def dancing(self, ms: int, line: Text, quip: Text = NO_TEXT) -> "Tabletop":
        return replace(self, show=self.show.with_dance(ms).saying(Caption(line, quip, Mood.PARTY)))

    def hinting(self) -> Step:
        if not self.hint:
            return self.saying(Caption(_("Asking the cake…"))), []
        text = words.hint_line(self.state.figures[self.hint.origin], self.hint)
        caption = Caption(text, _("the cake has spoken"))
        return self.saying(caption), [Spoken(words.without_symbols(text))]

    def finale(self) -> "Tabletop":
        won = self.state.outcome and self.state.outcome.winner
        show = self.show.with_finale() if won else self.show
        return replace(self, show=show.saying(status(self.state)))

    def cut(self) -> Step:
        """Ends any BONK CAM."""
        show, cut = self.show.skip()
        return replace(self, show=show), list(cut)

    def tick(self, ms: int) -> Step:
        show, happened = self.show.tick(ms)
        if show.caption.mood is Mood.PARTY and not show.dance_ms:
            show = show.saying(status(self.state))
        return replace(self, show=show, wary_ms=max(self.wary_ms - ms, 0)), list(happened)

    def play(self, move: str) -> Step:
        luck, game = self.luck, self.state.play(move)
        ply, show, check = game.last_ply, self.show, game.position.is_check()
        told = words.move_line(ply)
        if check and not game.outcome:
            told = listed((told, _("Check!")), " ")
        if (
            ply.victim
            and (game.outcome or not self.hurried)
            and (
                self.filmed
                or ply.victim.kind in tuning.ALWAYS_BONKED
                or luck.fork(_BONK_CAM).chance(tuning.BONK_CAM_PERCENT)
            )
        ):
            show = show.with_bonk_cam(words.bonk_line(ply.mover, ply.victim))
        table = replace(
            self.empty_handed(), state=game, show=show, hinted=False, hint=None, warned_of=None
        )
        table, joke = table.noting([self.state], [ply]).tell(
            Deck.CAPTURE if ply.victim else Deck.MOVE
        )
        table = table.saying(Caption(told, joke))
        if game.outcome:
            table = table.finale()
            told = listed((told, table.show.caption.text), " ")
        elif (
            ply.victim
            and not (check or self.sober)
            and luck.fork(_DANCE).chance(tuning.CAPTURE_DANCE_PERCENT)
        ):
            table, line = table.tell(Deck.DANCE)
            table = table.dancing(tuning.CAPTURE_DANCE_MS, line, joke)
        return table, [*moves_of(ply, show.bonk_ms), Spoken(words.without_symbols(told))]


def status(game: Game) -> Caption:
    """What the message box says when nothing has just happened."""
    return (
        Caption(*words.ending_lines(game.outcome)) if game.outcome else Caption(words.prompt(game))
    )


def moves_of(ply: Ply, bonk_cam_ms: int) -> list[Moved]:
    moved = Moved(ply.mover, ply.move.target, ply.victim, ply.move.promotion, bonk_cam_ms)
    if ply.rook and ply.rook_to is not None:
        return [moved, Moved(ply.rook, ply.rook_to, None, None, 0)]
    return [moved]
