"""A match: a game, and what two people agree about it. An act gives a new room, or is refused."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from bonkcade.core.board.clocks import FLAG, SLOW_SECONDS, Clocks, TimeControl, flagged, turn_in
from bonkcade.core.board.terms import describe
from bonkcade.core.online.acts import PAUSE, PLAY, MatchAct, Seat
from bonkcade.core.online.wire import LoggedAct
from bonkcade.core.referee import PLAYTIME, Call, Player, Referee, Result
from bonkcade.core.session import RefusedError
from bonkcade.core.text import Text, _, verbatim

AnyReferee: TypeAlias = Referee[Any]

_ABOUT_THE_BOARD = (PLAY, MatchAct.OFFER_DRAW, MatchAct.ASK_TAKEBACK, MatchAct.ACCEPT_TAKEBACK)


@dataclass(frozen=True, slots=True)
class _TurnStart:
    """What a takeback goes back to."""

    state: object
    plays: int
    clocks: Clocks | None


@dataclass(frozen=True, slots=True)
class Room:
    referee: AnyReferee
    rules: str
    seed: int  # For the show, so that both players see the same one.
    state: object
    revision: int = 0  # How many acts there have been.
    game_began: int = 0  # These two are revisions.
    board_changed: int = 0
    rematches: int = 0
    plays: tuple[str, ...] = ()  # In this game.
    playtimes: int = 0  # Periods that have been paid for, in all of the match's games.
    draw_offer: Seat | None = None
    offered: tuple[Seat, ...] = ()  # Who has offered a draw since the last play.
    wants_rematch: Seat | None = None
    clocks: Clocks | None = None
    times: tuple[int, ...] = ()  # With clocks, what each play left its player.
    movers: tuple[Seat, ...] = ()  # Of each play.
    turn_starts: tuple[_TurnStart | None, ...] = (None, None)  # Of each seat's latest turn.
    wants_takeback: Seat | None = None
    asked: tuple[Seat, ...] = ()  # Who has asked for one since the last play.
    takebacks: int = 0
    call: Call | None = None  # How the game ended, if not on the board.
    earlier_halves: tuple[int, ...] = (0, 0)  # Each seat's half points, from the games before.

    @classmethod
    def open(
        cls, referee: AnyReferee, rules: str, seed: int, clock: TimeControl | None = None
    ) -> "Room":
        if rules not in referee.variants:
            choices = " or ".join(referee.variants)  # Only a program asks for others.
            raise RefusedError("no_such_rules", verbatim(f"The rules are {choices}."))
        clocks = Clocks.set_to(clock.checked()) if clock else None
        return cls(referee, rules, seed, referee.begin(rules), clocks=clocks)

    @property
    def is_over(self) -> bool:
        return self.referee.result(self.state) is not None

    @property
    def control(self) -> TimeControl | None:
        return self.clocks.control if self.clocks else None

    @property
    def terms(self) -> Text:
        return describe(self.referee.variants[self.rules], self.control)

    @property
    def to_move(self) -> Seat | None:
        return None if self.is_over else self.player(self.referee.turn(self.state))

    @property
    def can_abort(self) -> bool:
        return not (0 in self.movers and 1 in self.movers)

    @property
    def halves(self) -> tuple[int, ...]:
        """Each seat's half points, over all of the match's games."""
        result = self.referee.result(self.state)
        if not result or self.call is Call.ABORTED:
            return self.earlier_halves
        won = ({None: 1, self.player(seat): 2}.get(result.winner, 0) for seat in (0, 1))
        return tuple(map(sum, zip(self.earlier_halves, won, strict=True)))

    def player(self, seat: Seat) -> Player:
        """It gives a player's seat too."""
        return (seat + self.rematches) % 2

    def can_ask_takeback(self, seat: Seat) -> bool:
        return (
            bool(self.turn_starts[seat]) and self.wants_takeback is None and seat not in self.asked
        )

    def may_wander(self, seat: Seat, now: int) -> bool:
        """With hours on their clock, a player who goes away hasn't left the game."""
        if not (clocks := self.clocks):
            return False
        left = clocks.left_at(now)[self.player(seat)]
        return clocks.control.is_slow or left > 1000 * SLOW_SECONDS

    def paid_for(self, playtimes: int) -> "Room":
        """As it is once the match's playtime has come to so many periods."""
        if playtimes <= self.playtimes or self.is_over:
            return self
        state = self.referee.reward_playtime(self.state, playtimes - self.playtimes)
        return replace(self, state=state, playtimes=playtimes)

    def follows(self, earlier: "Room") -> bool:
        """Whether this is the same game, no less far on."""
        return (
            (self.rules, self.seed, self.rematches, self.takebacks, self.control)
            == (earlier.rules, earlier.seed, earlier.rematches, earlier.takebacks, earlier.control)
            and self.plays[: len(earlier.plays)] == earlier.plays
            and self.playtimes >= earlier.playtimes
            and (not earlier.is_over or self._ending == earlier._ending)
        )

    def check_fresh(self, act: str, revision: int) -> None:
        """An offer or a token that crosses a move on the wire doesn't spoil the move."""
        oldest = self.board_changed if act.startswith(_ABOUT_THE_BOARD) else self.game_began
        if not oldest <= revision <= self.revision:
            raise RefusedError("stale", _("The game had moved on, so that didn't count."))

    def check_turn(self, seat: Seat) -> None:
        self._check_in_progress()
        if self.referee.turn(self.state) != self.player(seat):
            name = self.referee.sides[1 - self.player(seat)]
            raise RefusedError("not_your_turn", _("It's {side}'s turn.", side=name))

    def after(
        self, seat: Seat | None, act: str, at: int | None = None, lag: int | None = None
    ) -> "Room":
        """The server acts from no seat. With clocks, `at` is when, and `lag` isn't charged."""
        if seat is not None and act.startswith(PLAY):
            return self._play(seat, act[len(PLAY) :], at or 0, lag or 0)
        room = replace(self, revision=self.revision + 1)
        if seat is not None and act == MatchAct.REMATCH:
            return room._rematch(seat)
        self._check_in_progress()
        return room._serve(act, at or 0) if seat is None else room._settle(seat, act, at or 0)

    def after_all(self, entries: Iterable[LoggedAct]) -> "Room":
        room = self
        for entry in entries:
            room = room.after(entry.seat, entry.act, entry.at, entry.lag)
        return room

    @property
    def _ending(self) -> tuple[Result | None, Call | None]:
        return self.referee.result(self.state), self.call

    def _check_in_progress(self) -> None:
        if self.call is Call.FLAGGED:
            raise RefusedError("game_over", _("The game is over: time ran out."))
        if self.is_over:
            raise RefusedError("game_over", _("The game is over."))

    def _play(self, seat: Seat, text: str, at: int, lag: int) -> "Room":
        self.check_turn(seat)
        try:
            state = self.referee.play(self.state, text)
        except ValueError as error:
            why = _("That can't be played: {cause}.", cause=error)
            raise RefusedError("illegal_move", why) from error
        player, starts = self.player(seat), list(self.turn_starts)
        if self.movers[-1:] != (seat,):
            starts[seat] = _TurnStart(self.state, len(self.plays), self.clocks)
        clocks = self.clocks and self.clocks.after(player, turn_in(self.referee, state), at, lag)
        return replace(
            self,
            state=state,
            revision=self.revision + 1,
            plays=(*self.plays, text),
            board_changed=self.revision + 1,
            draw_offer=seat if self.draw_offer == seat else None,  # To move is to decline.
            offered=(),
            clocks=clocks,
            times=(*self.times, clocks.left[player]) if clocks else (),
            movers=(*self.movers, seat),
            turn_starts=tuple(starts),
            wants_takeback=None,
            asked=(),
        )

    def _serve(self, act: str, at: int) -> "Room":
        if act.startswith(FLAG):
            return self._over(flagged(self.referee, self.state), Call.FLAGGED, at)
        if act.startswith(PAUSE) and self.clocks:
            return replace(self, clocks=self.clocks.paused(at - int(act[len(PAUSE) :]), at))
        return self.paid_for(self.playtimes + int(act.removeprefix(PLAYTIME) or 1))

    def _settle(self, seat: Seat, act: str, at: int) -> "Room":
        on_offer = self.draw_offer == 1 - seat
        match act:
            case MatchAct.RESIGN:
                return self._ended(1 - seat, Call.RESIGNED, at)
            case MatchAct.CLAIM_WIN:
                return self._ended(seat, Call.ABANDONED, at)
            case MatchAct.ABORT if self.can_abort:
                return self._ended(None, Call.ABORTED, at)
            case MatchAct.ABORT:
                raise RefusedError("too_late", _("Both players have moved, so the game counts."))
            case MatchAct.ACCEPT_DRAW | MatchAct.OFFER_DRAW if on_offer:
                return self._ended(None, Call.AGREED, at)
            case MatchAct.DECLINE_DRAW if on_offer:
                return replace(self, draw_offer=None)
            case MatchAct.OFFER_DRAW if seat in self.offered:
                raise RefusedError(
                    "already_offered", _("Make a move before you offer another draw.")
                )
            case MatchAct.OFFER_DRAW:
                return replace(self, draw_offer=seat, offered=(*self.offered, seat))
            case MatchAct.ACCEPT_DRAW | MatchAct.DECLINE_DRAW:
                raise RefusedError("no_offer", _("No draw is on offer."))
            case MatchAct.ASK_TAKEBACK | MatchAct.ACCEPT_TAKEBACK | MatchAct.DECLINE_TAKEBACK:
                return self._take_back(seat, act, at)
        raise RefusedError(
            "no_such_act", _("{act} is not something that a player can do.", act=repr(act[:20]))
        )

    def _take_back(self, seat: Seat, act: str, at: int) -> "Room":
        """The asker's last turn goes, with any reply, and the clocks go back with them."""
        if act == MatchAct.ASK_TAKEBACK:
            if not self.can_ask_takeback(seat):
                raise RefusedError("no_takeback", _("You have no move to ask back just now."))
            return replace(self, wants_takeback=seat, asked=(*self.asked, seat))
        start = self.turn_starts[1 - seat]
        if self.wants_takeback != 1 - seat or not start:
            raise RefusedError("no_offer", _("Nobody has asked for a takeback."))
        if act == MatchAct.DECLINE_TAKEBACK:
            return replace(self, wants_takeback=None)
        return replace(
            self,
            state=start.state,
            plays=self.plays[: start.plays],
            times=self.times[: start.plays],
            movers=self.movers[: start.plays],
            clocks=start.clocks and replace(start.clocks, since=at),
            board_changed=self.revision,
            turn_starts=(None, None),
            wants_takeback=None,
            asked=(),
            draw_offer=None,
            takebacks=self.takebacks + 1,
        )

    def _ended(self, winner: Seat | None, call: Call, at: int) -> "Room":
        player = None if winner is None else self.player(winner)
        return self._over(self.referee.call(self.state, player, call), call, at)

    def _over(self, state: object, call: Call, at: int) -> "Room":
        clocks = self.clocks and self.clocks.stopped(at)
        return replace(
            self, state=state, call=call, clocks=clocks, draw_offer=None, wants_takeback=None
        )

    def _rematch(self, seat: Seat) -> "Room":
        if not self.is_over:
            raise RefusedError("not_over", _("Finish this game first."))
        if self.wants_rematch == seat:
            raise RefusedError("already_asked", _("You have already asked for a rematch."))
        if self.wants_rematch is None:
            return replace(self, wants_rematch=seat)
        return replace(
            Room.open(self.referee, self.rules, self.seed, self.control),
            revision=self.revision,
            game_began=self.revision,
            board_changed=self.revision,
            rematches=self.rematches + 1,
            playtimes=self.playtimes,
            earlier_halves=self.halves,
        )
