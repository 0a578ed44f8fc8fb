"""An address that asks for a day's puzzle."""

from collections.abc import Callable

from bonkcade.core.arcade.outing import day_named
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.codec import Message
from bonkcade.core.dates import DAY_MS
from bonkcade.core.session import Device, Launch, Notice, Tone
from bonkcade.core.text import cause_of, verbatim


class DailyLink(Handler):
    """It opens the puzzle, or says once why it hasn't."""

    def __init__(self, launch: Launch, device: Device, open_puzzle: Callable[[int], None]) -> None:
        self._complaints: Events = []
        if launch.mode != "daily":
            return
        today = device.now() // DAY_MS
        try:
            day = today if launch.day is None else day_named(launch.day, today)
        except ValueError as error:
            self._complaints = [Notice(verbatim(cause_of(error)), Tone.BAD)]
        else:
            open_puzzle(day)

    def handle(self, command: Message) -> None:
        return None

    def settle(self, events: Events) -> Events:
        complaints, self._complaints = self._complaints, []
        return events + complaints
