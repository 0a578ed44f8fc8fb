"""The page's side of the leaderboard. Nothing is sent until a person opens it, or has posted."""

from collections.abc import Callable
from itertools import count

from bonkcade.core.codec import DecodeError, from_text
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import Refusal, RefusedError
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table import messages
from bonkcade.gym.table.messages import BoardShown, Event, Fetch, Notice
from bonkcade.gym.table.outbox import Outbox
from bonkcade.gym.table.saves import GymSaves, read_run
from bonkcade.gym.table.scores import Board, Standings, clean_name, player_header
from bonkcade.gym.table.shown_run import PostedRun

_NAME_KEY = f"{ONLINE_KEYS}name"
_NAME = SaveFormat("online-name", 1, str)
_UNREACHABLE = "The leaderboard can't be reached just now. Your run is kept on this device."
_BOARDS = {RunMode.ENDLESS: Board.TODAY, RunMode.GAUNTLET: Board.WEEK}


class Leaderboard:
    def __init__(
        self, store: SaveStore, saves: GymSaves, postable: Callable[[RunMode], Run | None]
    ) -> None:
        self._store, self._postable = store, postable
        self._tickets = count(1)
        self.outbox = Outbox(store, saves.best_runs.get, self._tickets)
        self._board = Board.TODAY
        self._standings: Standings | None = None
        self._asked: tuple[int, messages.BoardCommand] | None = None  # Only this one is answered.
        self._posted = dict.fromkeys(RunMode, 0)  # The scores that the boards have for this player.
        self._by_hand = False  # The latest post is one that the dialog is waiting for.

    @property
    def _mode(self) -> RunMode:
        return RunMode.GAUNTLET if self._board is Board.WEEK else RunMode.ENDLESS

    @property
    def _name(self) -> str:
        return self.outbox.name or self._store.load(_NAME_KEY, _NAME.read) or ""

    def handle(self, command: messages.BoardCommand) -> list[Event]:
        match command:
            case messages.ShowBoard(board):
                self._board, self._standings, path = board, None, f"scores/{board}"
            case messages.PlayPosted(entry):
                path = f"{'weekly-runs' if self._board is Board.WEEK else 'runs'}/{entry}"
            case messages.DeleteScores():
                self.outbox.empty()
                path = "scores"
            case messages.PostScore(typed):
                return self._post_by_hand(typed)
        self._asked = next(self._tickets), command
        deletes = isinstance(command, messages.DeleteScores)
        return [
            self._shown(),
            Fetch(self._asked[0], path, player_header(self._store), None, deletes),
        ]

    def finished(self, run: Run) -> list[Event]:
        """Someone who has posted once has each new best posted for them."""
        if not (self._name and run is self._postable(run.mode) and run.score):
            return []
        self._by_hand, self._board, self._standings = False, _BOARDS[run.mode], None
        return [*self.outbox.post(self._name, run.mode)]

    def hear(self, answer: messages.Fetched) -> list[Event] | PostedRun:
        if self.outbox.awaits(answer):
            return self._hear_of_post(*self.outbox.hear(answer))
        if not self._asked or answer.ticket != self._asked[0]:
            return []
        asked, self._asked = self._asked[1], None
        try:
            if not answer.ok:
                return [self._shown(from_text(Refusal, answer.text).text)]
            if isinstance(asked, messages.DeleteScores):
                return self._deleted()
            if isinstance(asked, messages.PlayPosted):
                rows = self._standings.rows if self._standings else ()
                name = next((row.name for row in rows if row.id == asked.id), "A rival")
                return PostedRun(name, read_run(answer.text), asked.race)
            self._standings = from_text(Standings, answer.text)
        except (DecodeError, SaveError):
            return [self._shown(_UNREACHABLE)]
        if self._board is not Board.ALL_TIME:
            self._posted[self._mode] = self._standings.own.score if self._standings.own else 0
        return [self._shown()]

    def _deleted(self) -> list[Event]:
        self._store.put(_NAME_KEY, None)
        self._posted = dict.fromkeys(RunMode, 0)
        return self.handle(messages.ShowBoard(self._board))

    def _post_by_hand(self, typed: str) -> list[Event]:
        try:
            if not self._postable(self._mode):
                raise RefusedError("no_run", "Finish this board's run first.")
            name = clean_name(typed)
        except RefusedError as error:
            return [self._shown(error.refusal.text)]
        self._by_hand = True
        posts = self.outbox.post(name, self._mode)
        return [self._shown(), *posts]

    def _hear_of_post(self, mode: RunMode, said: Standings | Refusal | None) -> list[Event]:
        by_hand, self._by_hand = self._by_hand, False
        if isinstance(said, Refusal):
            news = [] if by_hand else [Notice(f"Your best wasn't posted. {said.text}")]
            return [self._shown(said.text), *news]
        if not (said and said.own):
            return [self._shown(self.outbox.state if by_hand else None)]
        self._posted[mode] = said.own.score
        self._store.put(_NAME_KEY, _NAME.write(said.own.name))
        if by_hand or self._board is _BOARDS[mode]:  # A board still on its way is out of date.
            self._board, self._standings = _BOARDS[mode], said
            if self._asked and isinstance(self._asked[1], messages.ShowBoard):
                self._asked = None
        when = "this week" if mode is RunMode.GAUNTLET else "today"
        news = [] if by_hand else [Notice(f"You are number {said.own.rank:,} {when}.", good=True)]
        return [self._shown(), *news]

    def _shown(self, problem: str | None = None) -> BoardShown:
        best, label = self._postable(self._mode), None
        if best and best.score:
            label = f"Post {best.score}" if best.score > self._posted[self._mode] else "Rename"
        loading = self._asked is not None
        return BoardShown(self._standings, self._name, label, problem, self._board, loading)
