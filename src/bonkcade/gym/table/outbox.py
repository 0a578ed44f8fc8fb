"""Best runs on their way to the leaderboard. Each is kept, and sent again, until it is answered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bonkcade.core.codec import DecodeError, from_text, to_text
from bonkcade.core.online.refusal import ServerRefusal
from bonkcade.core.online.secret import ONLINE_KEYS
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _
from bonkcade.gym.rules.recording import write_recording
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.messages import Fetch, Fetched
from bonkcade.gym.table.scores import Standings, Submission, player_header

FIRST_WAIT_MS = 10_000  # It doubles with each failure.
LONGEST_WAIT_MS = 300_000

_KEY = f"{ONLINE_KEYS}unposted"
_NO_SERVER = "no_server"  # A static site's page says this in the server's place.
_PASSING = ("unavailable", "too_fast")
_SENDING = _("Posting your best…")
_UNREACHABLE = _("The leaderboard can't be reached.")


@dataclass(frozen=True, slots=True)
class _Unposted:
    """Version 1. The runs themselves are the device's best of each mode."""

    name: str = ""
    modes: tuple[RunMode, ...] = ()


_FORMAT = SaveFormat("gym-unposted", 1, _Unposted)


class Outbox:
    def __init__(
        self, store: SaveStore, best: Callable[[RunMode], Run | None], tickets: Iterator[int]
    ) -> None:
        self._store, self._best, self._tickets = store, best, tickets
        self._sent: dict[int, RunMode] = {}  # By ticket.
        self._wait_ms, self._due_in_ms = FIRST_WAIT_MS, 0
        self._trouble: Text | None = None  # Why the last post failed, if there is a server.
        self._has_server = True
        self._unposted = store.load(_KEY, _FORMAT.read) or _Unposted()

    @property
    def name(self) -> str:
        """What waiting runs will be posted under."""
        return self._unposted.name

    @property
    def state(self) -> Text | None:
        if self._sent:
            return _SENDING
        if self._trouble and self._unposted.modes:
            return _("Not posted yet. {trouble} It will be sent again.", trouble=self._trouble)
        return None

    def post(self, name: str, mode: RunMode) -> list[Fetch]:
        """The answer to an earlier post of this mode no longer matters."""
        self._sent = {ticket: each for ticket, each in self._sent.items() if each is not mode}
        self._keep(name, {*self._unposted.modes, mode})
        return self.send()

    def empty(self) -> None:
        self._sent = {}
        self._keep("", set())

    def wait(self, ms: int) -> list[Fetch]:
        if self._sent or not (self._unposted.modes and self._has_server):
            return []
        self._due_in_ms -= ms
        return self.send() if self._due_in_ms <= 0 else []

    def send(self) -> list[Fetch]:
        if not self._has_server:
            return []
        fetches = []
        for mode in [mode for mode in self._unposted.modes if mode not in self._sent.values()]:
            if run := self._best(mode):
                self._sent[ticket := next(self._tickets)] = mode
                body = to_text(Submission(self.name, write_recording(run.recording())))
                fetches.append(Fetch(ticket, "scores", player_header(self._store), body))
            else:
                self._drop(mode)
        return fetches

    def awaits(self, answer: Fetched) -> bool:
        return answer.ticket in self._sent

    def hear(self, answer: Fetched) -> tuple[RunMode, Standings | ServerRefusal | None]:
        """None means that it is kept."""
        mode = self._sent.pop(answer.ticket)
        try:
            said: Standings | ServerRefusal | None
            said = from_text(Standings if answer.ok else ServerRefusal, answer.text)
        except DecodeError:
            said = None
        if isinstance(said, ServerRefusal) and said.reason == _NO_SERVER:
            self._has_server = False
            return mode, None
        if said is None or (isinstance(said, ServerRefusal) and said.reason in _PASSING):
            self._trouble = said.sentence if said else _UNREACHABLE
            self._due_in_ms, self._wait_ms = self._wait_ms, min(2 * self._wait_ms, LONGEST_WAIT_MS)
            return mode, None
        self._wait_ms = FIRST_WAIT_MS
        self._drop(mode)
        return mode, said

    def _drop(self, mode: RunMode) -> None:
        self._keep(self.name, set(self._unposted.modes) - {mode})

    def _keep(self, name: str, modes: set[RunMode]) -> None:
        self._unposted = _Unposted(name, tuple(sorted(modes))) if modes else _Unposted()
        self._store.put(_KEY, _FORMAT.write(self._unposted) if modes else None)
