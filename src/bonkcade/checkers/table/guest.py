"""An online match at the checkers table, with the same taps and the same show as a game at home."""

from dataclasses import replace

from bonkcade.checkers.match import tuning
from bonkcade.checkers.match.arena import SIDES, perform
from bonkcade.checkers.match.match import Match
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.events import Ended, Jumped, Stepped
from bonkcade.checkers.rules.notation import write_deed
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import commands
from bonkcade.checkers.table.commentary import with_commentary
from bonkcade.checkers.table.events import Event, Notice, Replaced, Tone
from bonkcade.checkers.table.play import play
from bonkcade.checkers.table.present import present
from bonkcade.checkers.table.profile import Profile
from bonkcade.checkers.table.study import export
from bonkcade.checkers.table.view import SeatView, View
from bonkcade.core.online.front import new_plays
from bonkcade.core.online.line import Line
from bonkcade.core.online.room import PLAY, Room
from bonkcade.core.session import File, Refusal, RefusedError, Tick, Wake
from bonkcade.core.study.messages import StudyView

_MOST_ACTED_OUT = 6


class Guest:
    def __init__(self, line: Line) -> None:
        assert line.room
        self._line, self._shown = line, line.room
        self._profile = Profile(self._from_this_side(line.room))

    def follow(self, room: Room) -> list[Event]:
        shown, profile, self._shown = self._shown, self._profile, room
        plays = new_plays(shown, room, _MOST_ACTED_OUT)
        if plays is None:
            self._profile = Profile(self._from_this_side(room))
            return [Replaced()]
        match, happened = profile.match, list[Event]()
        for _ in range(room.playtimes - shown.playtimes):
            match, earned = match.tick(tuning.PLAYTIME_MS)
            happened += earned
        for text in plays:
            match, more = perform(match, text)
            happened += with_commentary(more, match)
        if (outcome := room.state.game.outcome) and not match.game.outcome:
            happened.append(Ended(outcome))
        kept = profile.empty_handed() if plays or room.is_over else profile
        self._profile = replace(kept, match=self._from_this_side(room))
        return happened

    def handle(self, command: commands.Command) -> list[Event] | None:
        if isinstance(command, Tick | Wake):
            return None
        if isinstance(command, commands.Pick | commands.Drop | commands.PressPower):
            room, seat = self._line.seated()
            room.check_turn(seat)
        elif not isinstance(command, commands.Cancel):
            raise RefusedError("in_a_match", "That has to wait until you leave the match.")
        after, happened = play(self._profile, command)
        if after.match.game is self._profile.match.game:
            self._profile = after
            return happened
        hops = [event for event in happened if isinstance(event, Stepped | Jumped)]
        path = (*(hop.origin for hop in hops[:1]), *(hop.target for hop in hops))
        self._line.act(PLAY + write_deed(Move(path) if hops else after.match.game.record[-1].deed))
        return []

    def scold(self, refusal: Refusal, command: object) -> list[Event]:
        return [] if command else [Notice(refusal.text, Tone.BAD)]

    def export(self) -> File:
        return export(self._profile.match.game, self._shown.arena.sides)

    def view(self, desk: StudyView) -> View:
        view, seated = present(self._profile, None, False, desk), self._line.seat is not None
        own, result = view.setup.side if seated else None, view.result
        view = replace(
            view,
            person=view.setup.side,
            headline="Game over"
            if result
            else "Your turn"
            if view.turn is own
            else f"{view.turn.title()}'s turn",
            seats={side: _named(seat, own) for side, seat in view.seats.items()},
            result=result
            and replace(result, celebrate=result.celebrate and own in (None, result.winner)),
            can_undo=False,
        )
        alone = len(self._line.company.away) < 2
        if result or (view.turn is own and not alone):
            return view
        board = replace(view.board, pickable=(), urged=False, selected=None, destinations=())
        prompt = "Send your friend the link." if alone else f"{view.turn.title()} is thinking…"
        headline = "Waiting" if alone else view.headline
        return replace(view, board=board, urgent=False, headline=headline, prompt=prompt)

    def facing(self, review: View) -> View:
        side = self._profile.match.setup.side
        board = replace(review.board, bottom=side)
        return replace(review, board=board, setup=replace(review.setup, side=side))

    def _from_this_side(self, room: Room) -> Match:
        match: Match = room.state
        side = SIDES[room.player(self._line.seat or 0)]
        return replace(match, setup=replace(match.setup, side=side))


def _named(seat: SeatView, own: Side | None) -> SeatView:
    if own is None:
        return replace(seat, powers=tuple(replace(each, available=False) for each in seat.powers))
    return replace(seat, name="You" if seat.side is own else "Your friend")
