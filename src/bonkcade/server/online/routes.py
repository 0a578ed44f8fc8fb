"""Everything under `/api/`, and the work that goes on behind it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from io import BytesIO

import segno
from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bonkcade import __version__
from bonkcade.core.codec import DecodeError, encode, from_text, to_text
from bonkcade.core.online.refusal import ServerRefusal
from bonkcade.core.session import Refusal, RefusedError
from bonkcade.core.text import _
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.scores import Submission
from bonkcade.server.online import match_store
from bonkcade.server.online.database import CANT_SAVE, Database, log
from bonkcade.server.online.gate import Asker, Gate, malformed
from bonkcade.server.online.health import Health
from bonkcade.server.online.hub import Hub
from bonkcade.server.online.leaderboard import Leaderboard
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.listening import keep_listening
from bonkcade.server.online.quotas import Quota, TooSoonError
from bonkcade.server.online.services import Services
from bonkcade.server.online.sockets import Sockets

_LONGEST_LINK = 300
_MOST_TURNS = 100
_STATUS = {
    "banned": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "too_big": 413,
    "too_fast": 429,
    "unavailable": 503,
}
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class Online:
    def __init__(
        self,
        database: Database,
        limits: Limits = Limits(),  # noqa: B008 (frozen, so safe to share)
        gate: Gate = Gate(),  # noqa: B008
        clock: Callable[[], float] = time.time,
        public_metrics: bool = False,
    ) -> None:
        services = Services(database, limits, clock)
        self._database, self._limits, self._gate = database, limits, gate
        self.hub, self._storage = Hub(services), Health(database)
        self._sockets, self._board = Sockets(self.hub, gate), Leaderboard(services)
        self._posts, self._reads = services.quotas.runs, services.quotas.reads
        self.metrics, self._public_metrics = services.metrics, public_metrics
        self.metrics.matches.set_function(lambda: len(self.hub.live))
        self.metrics.connections.set_function(lambda: self._sockets.count)
        self.metrics.seekers.set_function(lambda: len(self.hub.matchmaker.searches))

    def add_routes(self, app: FastAPI) -> None:
        app.exception_handler(RefusedError)(self._refuse)
        app.router.add_websocket_route("/api/play", self._sockets.serve)
        app.add_route("/api/health", self._health)
        app.add_route("/api/address", self._address)
        app.add_route("/api/qr", self._qr_code)
        app.add_route("/api/scores", self._post_score, ["POST"])
        app.add_route("/api/scores", self._delete_scores, ["DELETE"])
        app.add_route("/api/turns", self._turns)
        if self._public_metrics:
            app.add_route("/metrics", self._show_metrics)
        app.add_route("/api/scores/{board}", self._standings)
        app.add_route("/api/runs/{run}", partial(self._recording, RunMode.ENDLESS))
        app.add_route("/api/weekly-runs/{run}", partial(self._recording, RunMode.GAUNTLET))

    @asynccontextmanager
    async def lifespan(self, _app: FastAPI) -> AsyncIterator[None]:
        work = (
            self.hub.keep_beating(),
            keep_listening(self.hub),
            self._storage.keep_checking(),
            self.hub.keep_pulsing(),
        )
        chores = [asyncio.create_task(each) for each in work]
        for chore in chores:
            chore.add_done_callback(_log_crash)
        yield
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)
        self._board.close()
        self._database.close()
        log.info("Closed cleanly")

    async def _health(self, _request: Request) -> Response:
        can_store = await self._storage.can_store()
        counts = {"matches": len(self.hub.live), "connections": self._sockets.count}
        facts = {"status": "ok", "version": __version__, **counts}
        if can_store:
            return _json(to_text(facts))
        trouble = encode(ServerRefusal.of(Refusal("unavailable", CANT_SAVE)), keep_messages=True)
        return _json(to_text(facts | trouble | {"status": "unavailable"}), _STATUS["unavailable"])

    async def _address(self, request: Request) -> Response:
        return _json(to_text({"site": self._gate.site_for(request)}))

    async def _qr_code(self, request: Request) -> Response:
        self._admit(request, self._reads)
        link, picture = request.query_params.get("link", ""), BytesIO()
        if not 0 < len(link.encode()) <= _LONGEST_LINK:
            raise malformed(f"A link has 1 to {_LONGEST_LINK} bytes.")
        code = await asyncio.to_thread(segno.make, link, micro=False)
        code.save(picture, "svg", light="white", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def _post_score(self, request: Request) -> Response:
        asker, body = self._admit(request, self._posts), b""
        async for part in request.stream():
            if len(body := body + part) > self._limits.run_bytes:
                raise RefusedError(
                    "too_big", _("A run has at most {n:,} bytes.", n=self._limits.run_bytes)
                )
        try:
            submission = from_text(Submission, body)
        except DecodeError as error:
            raise malformed(f"That can't be read: {error}.") from error
        return _json(to_text(await self._board.post(asker, submission)))

    async def _delete_scores(self, request: Request) -> Response:
        return _json(
            to_text({"deleted": await self._board.forget(self._admit(request, self._posts))})
        )

    async def _turns(self, request: Request) -> Response:
        self._admit(request, self._reads)
        ids = request.query_params.getlist("match")
        if len(ids) > _MOST_TURNS or not all(each.isascii() and each.isalnum() for each in ids):
            raise malformed(f"Name up to {_MOST_TURNS} matches by their ids.")
        now = self.hub.services.now_ms()
        return _json(to_text(await self._database.read(match_store.read_turns, ids, now)))

    async def _show_metrics(self, _request: Request) -> Response:
        return Response(generate_latest(self.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _refuse(self, request: Request, error: RefusedError) -> Response:
        self.metrics.refusals.labels(error.refusal.reason).inc()
        if request.method == "POST":
            log.info("Refused a run: %s", error.refusal.reason)
        text = to_text(ServerRefusal.of(error.refusal), keep_messages=True)
        answer = _json(text, _STATUS.get(error.refusal.reason, 400))
        if isinstance(error, TooSoonError):
            answer.headers["Retry-After"] = str(error.retry_seconds)
        return answer

    async def _standings(self, request: Request) -> Response:
        asker = self._admit(request, self._reads)
        return _json(to_text(await self._board.standings(request.path_params["board"], asker)))

    async def _recording(self, mode: RunMode, request: Request) -> Response:
        self._admit(request, self._reads)
        return _json(await self._board.recording(request.path_params["run"], mode))

    def _admit(self, request: Request, quota: Quota) -> Asker:
        self._gate.check_origin(request)
        asker = Asker.of(request, request.headers.get("x-player", "").replace(",", " ").split())
        quota.spend(asker)
        return asker


def _log_crash(chore: asyncio.Task[None]) -> None:
    if not chore.cancelled():
        log.error("A background task stopped", exc_info=chore.exception())


def _json(text: str, status: int = 200) -> Response:
    return Response(text, status, _HEADERS, "application/json")
