"""What the server makes of a match's clocks: pauses for outages, credit for lag, and flags."""

from bonkcade.core.board.clocks import FLAG, Clocks
from bonkcade.core.online import wire
from bonkcade.core.online.acts import PAUSE
from bonkcade.core.online.secret import random_word
from bonkcade.server.online.uptime import MOST_LAG_MS, Uptime


def lag_of(clocks: Clocks, command: wire.Act, now: int) -> int:
    """The time that the page says it didn't use, within bounds."""
    unused = 0 if command.thought is None else now - clocks.since - command.thought
    return max(min(unused, MOST_LAG_MS), 0)


def owed(
    clocks: Clocks | None, uptime: Uptime, now: int, lag: int = MOST_LAG_MS
) -> wire.LoggedAct | None:
    """The server's next entry, if one is due. No flag falls in what may have been an outage."""
    if not clocks or clocks.deadline is None:
        return None
    for began, ended in uptime.outages:
        if ended > clocks.since and began < clocks.deadline + lag:
            return wire.LoggedAct(random_word(), None, f"{PAUSE}{ended - began}", ended)
    if clocks.deadline + lag < min(now, uptime.horizon):
        return wire.LoggedAct(random_word(), None, FLAG, now)
    return None
