"""Takes Daily runs, and answers for the boards."""

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor

from bonkcade.core.session import RefusedError
from bonkcade.gym.table.scores import Standings, Submission, clean_name
from bonkcade.server.online import score_store
from bonkcade.server.online.database import log
from bonkcade.server.online.gate import check_secret
from bonkcade.server.online.live import Venue
from bonkcade.server.online.run_check import check_run, day_at

_MOST_WAITING = 50
_LARGEST_ID = 2**31 - 1


class Leaderboard:
    def __init__(self, venue: Venue) -> None:
        self._clock, self._run, self._read = venue.clock, venue.database.run, venue.database.read
        self._referee = ThreadPoolExecutor(1, "referee")  # One, so that matches keep their share.
        self._waiting = 0

    async def post(self, secret: str, submission: Submission) -> Standings:
        check_secret(secret)
        name, player, now = clean_name(submission.name), _player(secret), self._clock()
        if self._waiting >= _MOST_WAITING:
            raise RefusedError("unavailable", "Too many runs are being checked. Try again soon.")
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            run = await loop.run_in_executor(self._referee, check_run, submission.recording, now)
        finally:
            self._waiting -= 1
        await self._run(score_store.post, player, name, run, now)
        log.info("Checked a Daily run for %s: it scores %d", run.day, run.score)
        return await self._read(score_store.standings, run.day, player)

    async def standings(self, board: str, secret: str) -> Standings:
        if board not in ("today", "all-time"):
            raise RefusedError("not_found", "The boards are today and all-time.")
        day = day_at(self._clock()) if board == "today" else None
        return await self._read(score_store.standings, day, _player(secret))

    async def recording(self, run: str) -> str:
        known = run.isdecimal() and len(run) <= 10 and int(run) <= _LARGEST_ID
        text = await self._read(score_store.recording, int(run)) if known else None
        if text is None:
            raise RefusedError("not_found", "There is no such run.")
        return text

    def close(self) -> None:
        self._referee.shutdown(cancel_futures=True)


def _player(secret: str) -> str:
    return hashlib.sha256(f"player {secret}".encode()).hexdigest()
