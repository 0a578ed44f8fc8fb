"""Two kinds of client: the pages' own Python with a real socket, and a bare socket."""

import json
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bonkcade.checkers.table import commands as checkers
from bonkcade.core.online import messages
from bonkcade.gambit.rules.board import SQUARE_NAMES
from bonkcade.gambit.table import commands as gambit
from tests.stand_in import PageStandIn

PATIENCE = 30


class Socket(ExitStack):
    def __init__(self, site, path="api/play", **options):
        super().__init__()
        address = site.replace("http", "ws") + path
        self.raw = self.enter_context(connect(address, proxy=None, close_timeout=0.1, **options))

    def say(self, kind, **fields):
        self.raw.send(json.dumps({"type": kind, **fields}))
        return self

    def next(self, kind=None):
        while (message := json.loads(self.raw.recv(PATIENCE))).get("type") != kind and kind:
            pass
        return message

    def hello(self, match, secret, game="gambit"):
        return self.say("Hello", game=game, match=match, secret=secret * 32, revision=0)

    def create(self, secret="a", nonce="1", game="gambit", rules="classic", **terms):
        return self.say("Create", game=game, rules=rules, secret=secret * 32, nonce=nonce, **terms)

    def seek(self, secret, seconds=180, **more):
        clock = {"seconds": seconds, "increment": 2}
        terms = {"game": "gambit", "rules": "classic", "clock": clock} | more
        return self.say("Seek", secret=secret * 32, **terms)

    def others_waiting(self):
        return sum(pool["players"] for pool in self.say("Ping").next("Waiting")["others"])

    def act(self, act_id, revision, act, **more):
        """Gives the reason for a refusal, or None."""
        refusal = self.say("Act", id=act_id, revision=revision, act=act, **more).next("Answer")[
            "refusal"
        ]
        return refusal and refusal["reason"]

    def goodbye(self):
        return self.next("Goodbye")["refusal"]["reason"]


class Device(PageStandIn):
    def __init__(self, site, page, stored):
        super().__init__(page, stored)
        self._site, self.socket = site, None
        self.open()

    @property
    def match(self):
        return self.screen.online.match

    @property
    def acts(self):
        """Those in the match's menu."""
        return [button.command.act for button in self.match.menu if not button.emoji]

    def reload(self):
        """The match stays in the address. The socket is yet to be dialled."""
        self.hang_up()
        return self.open(match=self.match and self.match.id)

    def create(self, rules, *terms):
        self.send(messages.CreateMatch(rules, *terms))
        return self.dial().match.id

    def seek(self, rules, clock=None):
        self.send(messages.SeekMatch(rules, clock))
        return self.dial()

    def join(self, match):
        self.send(messages.JoinMatch(match))
        return self.dial()

    def dial(self):
        self.hang_up()
        self.socket = Socket(self._site)
        self.send(messages.SocketChanged(open=True))
        return self.until(self._is_settled)

    def _is_settled(self):
        if seeking := self.screen.online.seeking:
            return seeking.connected
        return not self.match or (self.match.connected and not self.match.unsent)

    def hang_up(self):
        if socket := self.socket:
            self.socket = None
            socket.close()
            self.send(messages.SocketChanged(open=False))

    def until(self, done):
        while not done():
            self.send(messages.Heard(self.socket.raw.recv(PATIENCE)))
        return self

    def tap(self, *squares):
        """Gives the first reason for a refusal, or None."""
        picks = [
            gambit.Pick(SQUARE_NAMES.index(at)) if isinstance(at, str) else checkers.Pick(at)
            for at in squares
        ]
        return next(filter(None, [self.send(pick) for pick in picks]), None)

    def do(self, act):
        return self.send(messages.SendAct(messages.MatchAct(act)))

    def _take(self, update):
        super()._take(update)
        for event in update.events if update and self.socket else ():
            if isinstance(event, messages.Say):
                with suppress(ConnectionClosed):  # As a page does.
                    self.socket.raw.send(event.text)


def settle(*devices):
    """Until every command has been answered, and everyone has heard of it."""
    for device in devices:
        device.until(lambda device=device: not device.match.unsent)
    latest = max(device.match.revision for device in devices)
    for device in devices:
        device.until(lambda device=device: device.match.revision == latest)


def play(first, second, moves):
    """Chess moves in turn, such as `e2e4 e7e5`."""
    for index, move in enumerate(moves.split()):
        assert (first, second)[index % 2].tap(move[:2], move[2:]) is None
        settle(first, second)
