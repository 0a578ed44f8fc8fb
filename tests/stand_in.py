import hashlib
import json
import time
from binascii import crc32

from bonkcade.core.codec import decode, encode
from bonkcade.core.cookies import COOKIE_KEYS, is_cookie
from bonkcade.core.session import Device, Launch, StorageChanged, Tick
from bonkcade.core.store import ARCADE_KEYS, TAB_KEYS

CHRISTMAS_NOON = 1_798_200_000  # 2026-12-25, 12:00 UTC.


def cheap_scrypt(password, salt, n, r, p):
    return hashlib.scrypt(password.encode(), salt=salt.encode(), n=2, r=r, p=p, dklen=32).hex()


class PageStandIn:
    """Does a page's work for a session: keeps the storage, the last view and the events.

    Tabs that are given the same `stored` share it, as they share `localStorage`.
    """

    def __init__(self, page, stored=None, scrypt=cheap_scrypt):
        self.page, self.events, self.now = page, [], 1000 * CHRISTMAS_NOON
        self.stored, self.tab_stored = {} if stored is None else stored, {}
        self.cookies = {}
        self._device = Device(
            scrypt, lambda: self.now, lambda form, ms: time.strftime(form, time.gmtime(ms // 1000))
        )

    def open(self, seed=None, fen=None, rules=None, match=None, mode=None, **more):
        entropy = 7 + crc32("".join(self.stored.values()).encode())  # Differs from the last tab's.
        self._heard = dict(self.stored)
        cookies = {} if self.stored else self.cookies
        more.setdefault("lobby", "../")
        launch = Launch(
            self.stored | self.tab_stored | cookies, entropy, seed, fen, rules, match, mode, **more
        )
        self.session = self.page.start(launch, self._device)
        self._take(self.session.open())
        return self

    def reload(self):
        return self.open()

    def send(self, command, think=True):
        """Gives the reason for a refusal, or None. The command goes by way of JSON."""
        command = decode(self.page.command, json.loads(json.dumps(encode(command))))
        update = self.session.handle(command)
        self._take(update)
        while think and self.session.busy:
            self.think()
        self.refusal = update.refusal
        return update.refusal and update.refusal.reason

    @property
    def context(self):
        return self.mode.context

    @property
    def mode(self):
        """In a board game, the one on show."""
        return self.session.stack.top

    @property
    def home(self):
        return self.session.stack.modes[0]

    @property
    def own_saves(self):
        """Without the arcade's, which any play adds to."""
        return {key: text for key, text in self.stored.items() if not key.startswith(ARCADE_KEYS)}

    def think(self):
        self._take(self.session.think())

    def wait(self, ms):
        for _ in range(ms // 100):
            self.send(Tick(100))

    def hear_other_tabs(self, order=sorted):
        """As a page does, it looks at every key before it writes any."""
        deliberate = bool(self.stored)
        for key in order({*self._heard, *self.stored}):
            if (text := self.stored.get(key)) != self._heard.get(key):
                self._heard[key] = text
                self.send(StorageChanged(key, text, deliberate))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _take(self, update):
        if update is None:
            return
        self.events += update.events
        self.screen = update.view or self.screen
        self.view = getattr(self.screen, "game", self.screen)
        self._write([write for write in update.writes if not write.key.startswith(COOKIE_KEYS)])
        for write in update.writes:
            if write.key.startswith(COOKIE_KEYS):
                assert write.text is None or is_cookie(write.text)
                self.cookies[write.key] = write.text or ""

    def _write(self, writes):
        for write in writes:
            own = write.key.startswith(TAB_KEYS)
            for area in [self.tab_stored] if own else [self.stored, self._heard]:
                if write.text is None:
                    area.pop(write.key, None)
                else:
                    area[write.key] = write.text
