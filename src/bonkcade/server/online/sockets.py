"""One WebSocket, from its first message to its last."""

import asyncio
import re
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from bonkcade.core.codec import DecodeError
from bonkcade.core.online import wire
from bonkcade.core.session import RefusedError
from bonkcade.server.online.client import Client
from bonkcade.server.online.database import log
from bonkcade.server.online.gate import Gate, address_of, check_secret, check_word
from bonkcade.server.online.hub import Hub
from bonkcade.server.online.live import LiveMatch

_HELLO_SECONDS = 10
_GOODBYE_SECONDS = 1
_POLICY_VIOLATION = 1008
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)  # What using a closed socket raises.


class Sockets:
    def __init__(self, hub: Hub, gate: Gate) -> None:
        self._hub, self._gate, self._limits = hub, gate, hub.venue.limits
        self.count = 0

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        self.count += 1
        try:
            hello = await self._greet(socket)
            async with self._hub.visiting(hello.game, hello.match) as live:
                client = Client(self._limits)
                await live.admit(client, hello, *self._gate.invitation(socket))
                try:
                    await self._converse(socket, live, client)
                finally:
                    await live.dismiss(client)
        except RefusedError as error:
            if error.refusal.reason != "unavailable":
                log.info("Refused a connection: %s", error.refusal.reason)
            with suppress(TimeoutError, *_CLOSED):
                async with asyncio.timeout(_GOODBYE_SECONDS):
                    await socket.send_text(wire.to_text(wire.Goodbye(error.refusal)))
                    await socket.close(_POLICY_VIOLATION)
        except (WebSocketDisconnect, TimeoutError):
            pass
        finally:
            self.count -= 1

    async def _greet(self, socket: WebSocket) -> wire.Hello:
        self._gate.check_origin(socket)
        if self.count > self._limits.connections:
            raise RefusedError("server_full", "This server has all the players that it can hold.")
        async with asyncio.timeout(_HELLO_SECONDS):
            first = self._parse(await _receive(socket))
        if not isinstance(first, wire.Create | wire.Hello):
            raise RefusedError("malformed", "The first message is a Create or a Hello.")
        check_secret(first.secret)
        if isinstance(first, wire.Hello):
            return first
        check_word(first.nonce, "A nonce")
        return await self._hub.create(first, address_of(socket))

    async def _converse(self, socket: WebSocket, live: LiveMatch, client: Client) -> None:
        """A command is never cancelled half-way, or it could be stored and not announced."""
        writing = asyncio.create_task(_write(socket, client))
        dropped = asyncio.create_task(client.left_behind.wait())
        try:
            while True:
                reading = asyncio.create_task(_receive(socket))
                await asyncio.wait((reading, dropped), return_when=asyncio.FIRST_COMPLETED)
                if not reading.done() or client.left_behind.is_set():
                    reading.cancel()
                    raise RefusedError("too_fast", "This connection fell too far behind.")
                await self._answer(live, client, reading.result())
        finally:
            writing.cancel()
            dropped.cancel()

    async def _answer(self, live: LiveMatch, client: Client, text: str | bytes) -> None:
        act_id, in_time = None, client.messages.allows()
        try:
            message = self._parse(text)
            if isinstance(message, wire.Act):
                check_word(message.id, "An id")
                act_id = message.id
            if not in_time:
                raise RefusedError("too_fast", "That is too many messages. Wait a few seconds.")
            await _obey(live, client, message)
        except RefusedError as error:
            client.tell(wire.Answer(act_id, error.refusal))
        await asyncio.sleep(0)  # So that a flood takes turns with everyone else.

    def _parse(self, text: str | bytes) -> wire.ToServer:
        if len(text) > self._limits.message_bytes:
            raise RefusedError(
                "too_big", f"A message has at most {self._limits.message_bytes:,} bytes."
            )
        try:
            message: wire.ToServer = wire.from_text(wire.ToServer, text)
        except DecodeError as error:
            raise RefusedError("malformed", f"That can't be read: {str(error)[:100]}.") from error
        return message


async def _obey(live: LiveMatch, client: Client, message: wire.ToServer) -> None:
    if isinstance(message, wire.Ping):
        client.tell(live.company())
    elif isinstance(message, wire.Create | wire.Hello):
        raise RefusedError("malformed", "This connection is in a match already.")
    elif client.seat is None:
        raise RefusedError("spectator", "Both seats are taken, so you are watching.")
    elif isinstance(message, wire.React):
        if not client.reactions.allows():
            raise RefusedError("too_many_reactions", "Easy on the reactions.")
        await live.react(client.seat, message.reaction)
    elif re.fullmatch("[a-z0-9_ -]{1,100}", message.act):
        await live.act(client.seat, message)
        client.tell(wire.Answer(message.id, None))
    else:
        raise RefusedError("malformed", "An act is a few words in lower case, such as `play e2e4`.")


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(*_CLOSED):
        while True:
            await socket.send_text(await client.outbox.get())
