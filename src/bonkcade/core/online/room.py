"""A match: a game, and what two people agree about it. An act gives a new room, or is refused."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeAlias

from bonkcade.core.board.referee import Call, Player, Referee
from bonkcade.core.session import RefusedError

Seat: TypeAlias = int  # 0 made the match, and 1 joined it. A rematch swaps their sides.

PLAY = "play "  # Then a move or a power, in the game's own notation.
PLAYTIME = "playtime"  # The server's own act.


class Deed(StrEnum):
    """The acts that are the same in every game."""

    RESIGN = "resign"
    OFFER_DRAW = "offer_draw"
    ACCEPT_DRAW = "accept_draw"
    DECLINE_DRAW = "decline_draw"
    CLAIM_WIN = "claim_win"
    REMATCH = "rematch"


@dataclass(frozen=True, slots=True)
class Room:
    referee: Referee[Any]
    rules: str
    seed: int  # For the show, so that both players see the same one.
    state: Any
    revision: int = 0  # How many acts there have been.
    game_began: int = 0  # These two are revisions.
    board_changed: int = 0
    rematches: int = 0
    plays: tuple[str, ...] = ()  # In this game.
    playtimes: int = 0
    draw_offer: Seat | None = None
    offered: tuple[Seat, ...] = ()  # Who has offered a draw since the last play.
    wants_rematch: Seat | None = None

    @classmethod
    def open(cls, referee: Referee[Any], rules: str, seed: int) -> "Room":
        if rules not in referee.rules:
            raise RefusedError("no_such_rules", f"The rules are {' or '.join(referee.rules)}.")
        return cls(referee, rules, seed, referee.begin(rules))

    @property
    def is_over(self) -> bool:
        return self.referee.result(self.state) is not None

    def player(self, seat: Seat) -> Player:
        return (seat + self.rematches) % 2

    def follows(self, earlier: "Room") -> bool:
        """Whether this is the same game, no less far on."""
        return (
            (self.rules, self.seed, self.rematches)
            == (earlier.rules, earlier.seed, earlier.rematches)
            and self.plays[: len(earlier.plays)] == earlier.plays
            and self.playtimes >= earlier.playtimes
            and self.is_over >= earlier.is_over
        )

    def check_fresh(self, act: str, revision: int) -> None:
        """An offer or a token that crosses a move on the wire doesn't spoil the move."""
        about_the_board = act.startswith(PLAY) or act == Deed.OFFER_DRAW
        if (
            not (self.board_changed if about_the_board else self.game_began)
            <= revision
            <= self.revision
        ):
            raise RefusedError("stale", "The game had moved on, so that didn't count.")

    def check_turn(self, seat: Seat) -> None:
        self._check_in_progress()
        if self.referee.turn(self.state) != self.player(seat):
            name = self.referee.sides[1 - self.player(seat)]
            raise RefusedError("not_your_turn", f"It's {name}'s turn.")

    def after(self, seat: Seat | None, act: str) -> "Room":
        """The server acts from no seat."""
        room = replace(self, revision=self.revision + 1)
        if seat is not None and act == Deed.REMATCH:
            return room._rematch(seat)
        self._check_in_progress()
        if seat is None:
            state = self.referee.reward_playtime(self.state)
            return replace(room, state=state, playtimes=self.playtimes + 1)
        return (
            room._play(seat, act[len(PLAY) :]) if act.startswith(PLAY) else room._settle(seat, act)
        )

    def _check_in_progress(self) -> None:
        if self.is_over:
            raise RefusedError("game_over", "The game is over.")

    def _play(self, seat: Seat, text: str) -> "Room":
        self.check_turn(seat)
        try:
            state = self.referee.play(self.state, text)
        except ValueError as error:
            raise RefusedError("illegal_move", f"That can't be played: {error}.") from error
        return replace(
            self,
            state=state,
            plays=(*self.plays, text),
            board_changed=self.revision,
            draw_offer=seat if self.draw_offer == seat else None,  # To move is to decline.
            offered=(),
        )

    def _settle(self, seat: Seat, act: str) -> "Room":
        on_offer = self.draw_offer == 1 - seat
        match act:
            case Deed.RESIGN:
                return self._ended(1 - seat, Call.RESIGNED)
            case Deed.CLAIM_WIN:
                return self._ended(seat, Call.ABANDONED)
            case Deed.ACCEPT_DRAW | Deed.OFFER_DRAW if on_offer:
                return self._ended(None, Call.AGREED)
            case Deed.DECLINE_DRAW if on_offer:
                return replace(self, draw_offer=None)
            case Deed.OFFER_DRAW if seat in self.offered:
                raise RefusedError("already_offered", "Make a move before you offer another draw.")
            case Deed.OFFER_DRAW:
                return replace(self, draw_offer=seat, offered=(*self.offered, seat))
            case Deed.ACCEPT_DRAW | Deed.DECLINE_DRAW:
                raise RefusedError("no_offer", "No draw is on offer.")
        raise RefusedError("no_such_act", f"{act[:20]!r} is not something that a player can do.")

    def _ended(self, winner: Seat | None, call: Call) -> "Room":
        player = None if winner is None else self.player(winner)
        return replace(self, state=self.referee.call(self.state, player, call), draw_offer=None)

    def _rematch(self, seat: Seat) -> "Room":
        if not self.is_over:
            raise RefusedError("not_over", "Finish this game first.")
        if self.wants_rematch == seat:
            raise RefusedError("already_asked", "You have already asked for a rematch.")
        if self.wants_rematch is None:
            return replace(self, wants_rematch=seat)
        now, fresh = self.revision, Room.open(self.referee, self.rules, self.seed)
        return replace(
            fresh, revision=now, game_began=now, board_changed=now, rematches=self.rematches + 1
        )
