"""An online match at the chess table, with the same taps and the same show as a game at home."""

from dataclasses import replace

from bonkcade.core.online.front import new_plays
from bonkcade.core.online.line import Line
from bonkcade.core.online.room import PLAY, Room
from bonkcade.core.rng import Rng
from bonkcade.core.session import File, Refusal, RefusedError, Spoken, Tick, Wake
from bonkcade.core.study.messages import StudyView
from bonkcade.gambit.rules.arena import SIDES
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.table import commands
from bonkcade.gambit.table.events import Event, Rearranged
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.play import play, scold
from bonkcade.gambit.table.present import present
from bonkcade.gambit.table.profile import Profile, Setup
from bonkcade.gambit.table.scene import Result, Scene, status
from bonkcade.gambit.table.study import export
from bonkcade.gambit.table.view import View


class Guest:
    _scene: Scene
    _shown: Room

    def __init__(self, line: Line) -> None:
        assert line.room
        self._line = line
        self._jump_to(line.room)

    def follow(self, room: Room) -> list[Event]:
        plays, was_over = new_plays(self._shown, room, most=1), self._scene.game.outcome
        if plays is None:
            reset = room.rematches != self._shown.rematches
            self._jump_to(room)
            return [Rearranged(reset), Spoken(self._scene.show.caption.text)]
        self._shown = room
        happened: list[Event] = []
        for move in plays:
            happened += self._accept(play(self._scene, commands.Skip()))
            happened += self._accept(self._scene.play(self._scene.game.position.find_move(move)))
        if room.is_over and not (was_over or self._scene.game.outcome):
            happened += self._accept(self._called(room.state))
        return happened

    def handle(self, command: commands.PlayCommand | Tick | Wake) -> list[Event] | None:
        scene = self._scene
        if isinstance(command, Tick | Wake):
            return self._tick(command.ms) if isinstance(command, Tick) else None
        if isinstance(command, commands.Undo | commands.Reset | commands.SetRules | commands.Seat):
            raise RefusedError("in_a_match", "That has to wait until you leave the match.")
        if (
            isinstance(command, commands.Pick)
            and command.square is not None
            and not scene.show.bonk_ms
        ):
            room, seat = self._line.seated()
            room.check_turn(seat)
        after, happened = play(scene, command)
        if after.game is scene.game:
            return self._accept((after, happened))
        self._line.act(f"{PLAY}{after.game.plies[-1].move}")
        return []

    def scold(self, refusal: Refusal, command: commands.Command | None) -> list[Event]:
        return self._accept(scold(self._scene, command or commands.Skip(), refusal))

    def export(self) -> File:
        return export(self._scene.game, self._shown.arena.sides)

    def view(self, desk: StudyView) -> View:
        view, seat = present(self._scene, False, desk), self._line.seat
        if seat is not None and view.turn is view.setup.side and len(self._line.company.away) == 2:
            turn_text = view.turn_text.replace(f"{view.turn.title()} to honk", "Your honk")
            return replace(view, can_undo=False, turn_text=turn_text)
        return replace(view, can_undo=False, board=replace(view.board, pickable=()))

    def facing(self, review: View) -> View:
        return replace(review, setup=self._scene.profile.setup)

    def _jump_to(self, room: Room) -> None:
        game: Game = room.state
        captures = sum(ply.victim is not None for ply in game.plies)
        profile = Profile(
            game,
            Rng(room.seed).fork(room.rematches),
            Setup(side=SIDES[room.player(self._line.seat or 0)]),
            told={Deck.CAPTURE: captures, Deck.MOVE: len(game.plies) - captures},
        )
        side = profile.setup.side.title()
        greeting = (
            None if game.plies or self._line.seat is None else f"You are {side}. White starts."
        )
        self._shown, self._scene = room, Scene.at_rest(profile, greeting)

    def _called(self, game: Game) -> Result:
        show = self._scene.show.saying(status(game))
        finale = show.with_finale() if game.outcome and game.outcome.winner else show
        return Scene(replace(self._scene.profile, game=game), finale), [Spoken(show.caption.text)]

    def _tick(self, ms: int) -> list[Event] | None:
        before, happened = self._scene.show, self._accept(self._scene.tick(ms))
        return happened if happened or self._scene.show.stage != before.stage else None

    def _accept(self, result: Result) -> list[Event]:
        self._scene, announced = result[0].announce()
        return result[1] + announced
