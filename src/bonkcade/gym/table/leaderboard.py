"""The page's side of the leaderboard. Nothing is sent until a person opens it, or has posted."""

from collections.abc import Callable
from itertools import count

from bonkcade.core.codec import DecodeError, from_text
from bonkcade.core.online.refusal import ServerRefusal
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.screen import Button
from bonkcade.core.session import Notice, RefusedError, Tone
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _, verbatim
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table import board_view, messages
from bonkcade.gym.table.board_view import BoardView
from bonkcade.gym.table.messages import Event, Fetch
from bonkcade.gym.table.outbox import Outbox
from bonkcade.gym.table.saves import GymSaves, read_run
from bonkcade.gym.table.scores import Board, Standings, clean_name, player_header
from bonkcade.gym.table.shown_run import NAMELESS, PostedRun

_NAME_KEY = f"{ONLINE_KEYS}name"
_NAME = SaveFormat("online-name", 1, str)
_UNREACHABLE = _("The leaderboard can't be reached just now. Your run is kept on this device.")
_BOARDS = {RunMode.ENDLESS: Board.TODAY, RunMode.GAUNTLET: Board.WEEK}
_DELETE = Button(_("Delete my scores"), messages.DeleteScores())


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
        self._problem: Text | None = None

    @property
    def _mode(self) -> RunMode:
        return RunMode.GAUNTLET if self._board is Board.WEEK else RunMode.ENDLESS

    @property
    def _name(self) -> str:
        return self.outbox.name or self._store.load(_NAME_KEY, _NAME.read) or ""

    def handle(self, command: messages.BoardCommand) -> list[Event]:
        self._problem = None
        match command:
            case messages.ShowBoard(board):
                self._board, self._standings, path = board, None, f"scores/{board}"
            case messages.PlayPosted(run_id):
                path = f"{'weekly-runs' if self._board is Board.WEEK else 'runs'}/{run_id}"
            case messages.DeleteScores():
                self.outbox.empty()
                path = "scores"
            case messages.PostScore(typed):
                return self._post_by_hand(typed)
        self._asked = next(self._tickets), command
        deletes = isinstance(command, messages.DeleteScores)
        return [Fetch(self._asked[0], path, player_header(self._store), None, deletes)]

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
        asked, self._asked, self._problem = self._asked[1], None, None
        try:
            if not answer.ok:
                self._problem = from_text(ServerRefusal, answer.text).sentence
            elif isinstance(asked, messages.DeleteScores):
                return self._deleted()
            elif isinstance(asked, messages.PlayPosted):
                rows = self._standings.rows if self._standings else ()
                name = next((verbatim(row.name) for row in rows if row.id == asked.id), NAMELESS)
                return PostedRun(name, read_run(answer.text), asked.race)
            else:
                self._standings = standings = from_text(Standings, answer.text)
                if self._board is not Board.ALL_TIME:
                    self._posted[self._mode] = standings.own.score if standings.own else 0
        except (DecodeError, SaveError):
            self._problem = _UNREACHABLE
        return []

    def view(self) -> BoardView:
        best, standings, post = self._postable(self._mode), self._standings, None
        if best and best.score:
            is_new = best.score > self._posted[self._mode]
            post = _("Post {n:,}", n=best.score) if is_new else _("Rename")
        summary = board_view.summary(standings, self._board, bool(post)) if standings else None
        return BoardView(
            board_view.tabs(self._board),
            self._name,
            post,
            self._problem,
            self.outbox.state,
            _("Asking the server…") if self._asked else summary,
            board_view.rows(standings, self._board is Board.ALL_TIME) if standings else (),
            _DELETE if self._name or (standings and standings.own) else None,
        )

    def _deleted(self) -> list[Event]:
        self._store.put(_NAME_KEY, None)
        self._posted = dict.fromkeys(RunMode, 0)
        return self.handle(messages.ShowBoard(self._board))

    def _post_by_hand(self, typed: str) -> list[Event]:
        try:
            if not self._postable(self._mode):
                raise RefusedError("no_run", _("Finish this board's run first."))
            name = clean_name(typed)
        except RefusedError as error:
            self._problem = verbatim(error.refusal.text)
            return []
        self._by_hand = True
        return [*self.outbox.post(name, self._mode)]

    def _hear_of_post(self, mode: RunMode, said: Standings | ServerRefusal | None) -> list[Event]:
        by_hand, self._by_hand, self._problem = self._by_hand, False, None
        if isinstance(said, ServerRefusal):
            self._problem = said.sentence
            news = _("Your best wasn't posted. {problem}", problem=self._problem)
            return [] if by_hand else [Notice(news, Tone.BAD)]
        if not (said and said.own):
            self._problem = self.outbox.state if by_hand else None
            return []
        self._posted[mode] = said.own.score
        self._store.put(_NAME_KEY, _NAME.write(said.own.name))
        if by_hand or self._board is _BOARDS[mode]:  # A board still on its way is out of date.
            self._board, self._standings = _BOARDS[mode], said
            if self._asked and isinstance(self._asked[1], messages.ShowBoard):
                self._asked = None
        news = _("You are number {n:,} today.", n=said.own.rank)
        if mode is RunMode.GAUNTLET:
            news = _("You are number {n:,} this week.", n=said.own.rank)
        return [] if by_hand else [Notice(news, Tone.GOOD)]
