"""The page's side of the leaderboard. Nothing is sent until a person opens it, or has posted."""

from bonkcade.core.codec import DecodeError
from bonkcade.core.online.secret import ONLINE_KEYS, own_secret
from bonkcade.core.online.wire import from_text, to_text
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import Refusal, RefusedError
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules.recording import read_recording, write_recording
from bonkcade.gym.rules.run import Run, replay
from bonkcade.gym.table import messages
from bonkcade.gym.table.messages import BoardShown, Event, Fetch, Notice
from bonkcade.gym.table.scores import Standings, Submission, clean_name

_NAME_KEY = f"{ONLINE_KEYS}name"
_NAME = SaveFormat("online-name", 1, str)
_UNREACHABLE = "The leaderboard can't be reached just now. Your run is kept on this device."


class Leaderboard:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._asked: messages.BoardCommand | None = None  # Only the latest request is answered.
        self._tickets = 0
        self._standings: Standings | None = None
        self._unasked = False  # The request is one that `finished` made.
        self._posted = 0  # The score that today's board has for this player.

    def handle(self, command: messages.BoardCommand, best: Run | None) -> list[Event]:
        """`best` is today's best run on this device."""
        self._asked, self._tickets, body = command, self._tickets + 1, None
        self._unasked = False
        match command:
            case messages.ShowBoard(all_time):
                path = f"scores/{'all-time' if all_time else 'today'}"
            case messages.PlayEntry(entry):
                path = f"runs/{entry}"
            case messages.PostScore(typed):
                try:
                    path, body = "scores", self._submission(typed, best)
                except RefusedError as error:
                    return [self._shown(best, error.refusal.text)]
        return [Fetch(self._tickets, path, own_secret(self._store), body)]

    def finished(self, run: Run, best: Run | None) -> list[Event]:
        """Someone who has posted once has each new best posted for them."""
        name = self._store.load(_NAME_KEY, _NAME.read)
        if not (name and run is best and run.score):
            return []
        posting, self._unasked = self.handle(messages.PostScore(name), run), True
        return posting

    def hear(
        self, answer: messages.Fetched, best: Run | None
    ) -> list[Event] | tuple[Run, str, bool]:
        """Gives events, or a run, whose it is, and whether to race it."""
        asked = self._asked
        if answer.ticket != self._tickets:
            return []
        try:
            if not answer.ok:
                return [self._shown(best, from_text(Refusal, answer.text).text)]
            if isinstance(asked, messages.PlayEntry):
                rows = self._standings.rows if self._standings else ()
                name = next((row.name for row in rows if row.id == asked.id), "A rival")
                return replay(read_recording(answer.text)), name, asked.race
            standings: Standings = from_text(Standings, answer.text)
        except (DecodeError, SaveError):
            return [self._shown(best, _UNREACHABLE)]
        self._standings, own = standings, next((row for row in standings.rows if row.own), None)
        if standings.day:
            self._posted = own.score if own else 0
        if not (own and isinstance(asked, messages.PostScore)):
            return [self._shown(best)]
        self._store.put(_NAME_KEY, _NAME.write(own.name))
        news = Notice(f"You are number {own.rank:,} today.", good=True)
        return [self._shown(best), news] if self._unasked else [self._shown(best)]

    def _submission(self, typed: str, best: Run | None) -> str:
        if not best:
            raise RefusedError("no_run", "Finish today's Daily run first.")
        return to_text(Submission(clean_name(typed), write_recording(best.recording())))

    def _shown(self, best: Run | None, problem: str | None = None) -> BoardShown:
        name = self._store.load(_NAME_KEY, _NAME.read) or ""
        label = None
        if best and best.score:
            label = f"Post {best.score}" if best.score > self._posted else "Rename"
        return BoardShown(self._standings, name, label, problem)
