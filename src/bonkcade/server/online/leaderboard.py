"""Takes Daily runs and weekly Gauntlets, and answers for the boards."""

import asyncio
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

from bonkcade.core.session import RefusedError
from bonkcade.core.text import _
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.scores import Board, Standings, Submission, clean_name
from bonkcade.gym.table.workouts import day_for
from bonkcade.server.online import score_store
from bonkcade.server.online.database import log
from bonkcade.server.online.gate import Asker
from bonkcade.server.online.names import check_polite
from bonkcade.server.online.run_check import Checked, check_run, day_at
from bonkcade.server.online.services import Services

_MOST_WAITING = 300
_MOST_FROM_AN_ADDRESS = 150
_LARGEST_ID = 2**31 - 1
_KINDS = {RunMode.ENDLESS: "Daily run", RunMode.GAUNTLET: "weekly Gauntlet"}


class Leaderboard:
    def __init__(self, services: Services) -> None:
        self._clock = services.clock
        self._run, self._read = services.database.run, services.database.read
        self._referee = ThreadPoolExecutor(1, "referee")  # One, so that matches keep their share.
        self._waiting: Counter[str] = Counter()  # These two are by address.
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def post(self, asker: Asker, submission: Submission) -> Standings:
        asker.check_secrets()
        name, now = clean_name(submission.name), self._clock()
        check_polite(name)
        run = await self._check_in_turn(asker.address, submission.recording, now)
        await self._run(score_store.post, asker.players, name, run, now)
        log.info("Checked a %s for %s: it scores %d", _KINDS[run.mode], run.day, run.score)
        return await self._read(score_store.standings, run.day, asker.players, run.mode)

    async def standings(self, board: str, asker: Asker) -> Standings:
        if board not in tuple(Board):
            raise RefusedError("not_found", _("The boards are today, week and all-time."))
        mode = RunMode.GAUNTLET if board == Board.WEEK else RunMode.ENDLESS
        day = None if board == Board.ALL_TIME else day_for(mode, day_at(self._clock()))
        return await self._read(score_store.standings, day, asker.players, mode)

    async def recording(self, run: str, mode: RunMode = RunMode.ENDLESS) -> str:
        known = run.isdecimal() and len(run) <= 10 and int(run) <= _LARGEST_ID
        text = await self._read(score_store.recording, int(run), mode) if known else None
        if text is None:
            raise RefusedError("not_found", _("There is no such run."))
        if not text:
            raise RefusedError(
                "not_found", _("That run is too old to be watched. Its score stands.")
            )
        return text

    async def forget(self, asker: Asker) -> int:
        asker.check_secrets()
        return await self._run(score_store.forget, asker.players)

    def close(self) -> None:
        self._referee.shutdown(cancel_futures=True)

    async def _check_in_turn(self, address: str, recording: str, now: float) -> Checked:
        """Addresses take turns, so that a crowd at one keeps nobody else waiting long."""
        waiting, loop = self._waiting, asyncio.get_running_loop()
        if waiting.total() >= _MOST_WAITING or waiting[address] >= _MOST_FROM_AN_ADDRESS:
            raise RefusedError("unavailable", _("The server has too many runs to check just now."))
        waiting[address] += 1
        try:
            async with self._turns[address]:
                return await loop.run_in_executor(self._referee, check_run, recording, now)
        finally:
            waiting[address] -= 1
            if not waiting[address]:
                del waiting[address], self._turns[address]
