"""The whole state of the table, and what a move does to it."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from bonkcade.core.session import Spoken
from bonkcade.gambit.rules.game import Game, Ply
from bonkcade.gambit.rules.pieces import Move, Square
from bonkcade.gambit.table import tuning, words
from bonkcade.gambit.table.events import Event, Moved
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.profile import Profile
from bonkcade.gambit.table.show import Caption, Mood, Show

Result: TypeAlias = tuple["Scene", list[Event]]

_BONK_CAM, _DANCE = 1, 2  # Forks of a move's luck. The bot takes 0.


@dataclass(frozen=True, slots=True)
class Scene:
    """Only the profile is saved."""

    profile: Profile
    show: Show
    selected: Square | None = None
    promoting: Square | None = None  # Where the selected pawn goes, once its new kind is chosen.

    @classmethod
    def at_rest(cls, profile: Profile, text: str | None = None) -> "Scene":
        caption = Caption(text) if text and not profile.game.outcome else status(profile.game)
        return cls(profile, Show(caption))

    @property
    def game(self) -> Game:
        return self.profile.game

    def saying(self, caption: Caption) -> "Scene":
        return replace(self, show=self.show.saying(caption))

    def empty_handed(self) -> "Scene":
        return replace(self, selected=None, promoting=None)

    def dancing(self, ms: int, line: str, quip: str = "") -> "Scene":
        return replace(self, show=self.show.with_dance(ms).saying(Caption(line, quip, Mood.PARTY)))

    def announce(self) -> Result:
        show, announced = self.show.announce()
        return replace(self, show=show), announced

    def tick(self, ms: int) -> Result:
        show, happened = self.show.tick(ms)
        if show.caption.mood is Mood.PARTY and not show.dance_ms:
            show = show.saying(status(self.game))
        return replace(self, show=show), happened

    def play(self, move: Move) -> Result:
        luck, game = self.profile.luck, self.game.play(move)
        ply, show = game.plies[-1], self.show
        profile, joke = replace(self.profile, game=game).tell(
            Deck.CAPTURE if ply.victim else Deck.MOVE
        )
        check = game.position.is_check()
        told = words.move_line(ply, check and not game.outcome)
        if ply.victim and (
            ply.victim.kind in tuning.ALWAYS_BONKED
            or luck.fork(_BONK_CAM).chance(tuning.BONK_CAM_PERCENT)
        ):
            show = show.with_bonk_cam(words.bonk_line(ply.mover, ply.victim))
        scene = Scene(profile, show.saying(Caption(told, joke)))
        spoken = told
        if game.outcome:
            finale = show.with_finale() if game.outcome.winner else show
            scene = Scene(profile, finale.saying(status(game)))
            spoken = f"{told} {scene.show.caption.text}"
        elif ply.victim and not check and luck.fork(_DANCE).chance(tuning.CAPTURE_DANCE_PERCENT):
            profile, line = profile.tell(Deck.DANCE)
            scene = replace(scene, profile=profile).dancing(tuning.CAPTURE_DANCE_MS, line, joke)
        return scene, [*moves_of(ply, show.bonk_ms), Spoken(words.without_symbols(spoken))]


def status(game: Game) -> Caption:
    """What the message box says when nothing has just happened."""
    return (
        Caption(*words.ending_lines(game.outcome)) if game.outcome else Caption(words.prompt(game))
    )


def moves_of(ply: Ply, bonk_cam_ms: int) -> list[Event]:
    moved = Moved(ply.mover, ply.move.target, ply.victim, ply.move.promotion, bonk_cam_ms)
    if ply.rook and ply.rook_to is not None:
        return [moved, Moved(ply.rook, ply.rook_to, None, None, 0)]
    return [moved]
