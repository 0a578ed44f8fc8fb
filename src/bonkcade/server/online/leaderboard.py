"""Takes Daily runs and weekly Gauntlets, and answers for the boards."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bonkcade.core.session import RefusedError
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.scores import Board, Standings, Submission, clean_name
from bonkcade.gym.table.workouts import day_for
from bonkcade.server.online import score_store
from bonkcade.server.online.database import log
from bonkcade.server.online.gate import check_secret
from bonkcade.server.online.names import check_polite
from bonkcade.server.online.players import player_of
from bonkcade.server.online.run_check import check_run, day_at
from bonkcade.server.online.venue import Venue

_MOST_WAITING = 50
_LARGEST_ID = 2**31 - 1
_KINDS = {RunMode.ENDLESS: "Daily run", RunMode.GAUNTLET: "weekly Gauntlet"}


class Leaderboard:
    def __init__(self, venue: Venue) -> None:
        self._clock, self._run, self._read = venue.clock, venue.database.run, venue.database.read
        self._referee = ThreadPoolExecutor(1, "referee")  # One, so that matches keep their share.
        self._waiting = 0

    async def post(self, secret: str, submission: Submission) -> Standings:
        check_secret(secret)
        name, player, now = clean_name(submission.name), player_of(secret), self._clock()
        check_polite(name)
        if self._waiting >= _MOST_WAITING:
            raise RefusedError("unavailable", "Too many runs are being checked. Try again soon.")
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            run = await loop.run_in_executor(self._referee, check_run, submission.recording, now)
        finally:
            self._waiting -= 1
        await self._run(score_store.post, player, name, run, now)
        log.info("Checked a %s for %s: it scores %d", _KINDS[run.mode], run.day, run.score)
        return await self._read(score_store.standings, run.day, player, run.mode)

    async def standings(self, board: str, secret: str) -> Standings:
        if board not in tuple(Board):
            raise RefusedError("not_found", "The boards are today, week and all-time.")
        mode = RunMode.GAUNTLET if board == Board.WEEK else RunMode.ENDLESS
        day = None if board == Board.ALL_TIME else day_for(mode, day_at(self._clock()))
        return await self._read(score_store.standings, day, player_of(secret), mode)

    async def recording(self, run: str, mode: RunMode = RunMode.ENDLESS) -> str:
        known = run.isdecimal() and len(run) <= 10 and int(run) <= _LARGEST_ID
        text = await self._read(score_store.recording, int(run), mode) if known else None
        if text is None:
            raise RefusedError("not_found", "There is no such run.")
        if not text:
            raise RefusedError("not_found", "That run is too old to be watched. Its score stands.")
        return text

    async def forget(self, secret: str) -> int:
        check_secret(secret)
        return await self._run(score_store.forget, player_of(secret))

    def close(self) -> None:
        self._referee.shutdown(cancel_futures=True)
