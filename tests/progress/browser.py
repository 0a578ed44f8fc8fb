"""One browser: a storage and a jar of cookies, shared by tabs that hear of each other late."""

from base64 import b64encode
from itertools import count

from bonkcade.bridge import page_of
from bonkcade.core.cookies import COOKIE_KEYS
from bonkcade.core.session import Device, File, Launch, StorageChanged
from bonkcade.core.store import ARCADE_KEYS, TAB_KEYS
from bonkcade.core.study.messages import OpenFile
from bonkcade.lobby.catalogue import all_progress
from bonkcade.lobby.messages import AnswerImport, ExportSaves, Written
from tests.stand_in import CHRISTMAS_NOON, cheap_scrypt

_ENTROPY = count(1)


class Browser:
    def __init__(self, stored=()):
        self.stored, self.cookies, self.now = dict(stored), {}, 1000 * CHRISTMAS_NOON
        self.known_cookies = set()  # Storage holds all that these do.

    def tab(self, page, **launch):
        return Tab(self, page, **launch)

    def empty_storage(self):
        self.stored.clear()
        self.known_cookies.clear()

    def export(self):
        lobby = self.tab("lobby")
        lobby.send(ExportSaves())
        return next(event.text for event in lobby.events if isinstance(event, File))

    def bring(self, text):
        lobby, data = self.tab("lobby"), text.encode()
        lobby.send(OpenFile("saves.json", len(data), b64encode(data).decode()))
        lobby.send(AnswerImport(True))
        return lobby

    def progress(self):
        """For each key that holds any: its ledger, and what that reads there."""
        found = {
            key: each.find(key) for key in self.stored for each in all_progress() if each.find(key)
        }
        return {key: (ledger, ledger.read(self.stored[key])) for key, (ledger, _) in found.items()}


class Tab:
    """As `storage.ts` does, it drops a write to a key that has changed, and tells Python."""

    def __init__(self, browser, page, fen=None, mode=None):
        self.browser, self.page, self.events = browser, page, []
        self._prefix = "" if page == "lobby" else f"{page}/"
        self._seen = self._visible()
        names = {each.name for each in all_progress()} if page == "lobby" else {page, "arcade"}
        lacked = {COOKIE_KEYS + name for name in names} - browser.known_cookies
        cookies = {key: text for key, text in browser.cookies.items() if key in lacked and text}
        device = Device(cheap_scrypt, lambda: browser.now, lambda form, ms: str(ms // 86_400_000))
        launch = Launch(self._seen | cookies, next(_ENTROPY), "1", fen, mode=mode)
        self.session = page_of(page).start(launch, device)
        self._take(self.session.open())

    def send(self, command):
        update = self.session.handle(command)
        self._take(update)
        while self.session.busy:
            self._take(self.session.think())
        return update.refusal and update.refusal.reason

    def hear_other_tabs(self):
        for key in sorted({*self._seen, *self._visible()}):
            self._look(key)

    def _visible(self):
        stored = self.browser.stored
        keys = [key for key in stored if key.startswith((self._prefix, ARCADE_KEYS))]
        return {key.removeprefix(self._prefix): stored[key] for key in keys}

    def _in_full(self, key):
        return key if key.startswith(ARCADE_KEYS) else self._prefix + key

    def _look(self, key):
        text = self.browser.stored.get(self._in_full(key))
        if changed := text != self._seen.get(key):
            self._seen[key] = text
            self.send(StorageChanged(key, text, bool(self.browser.stored)))
        return changed

    def _take(self, update):
        if update is None:
            return
        self.events += update.events
        self.screen = update.view or self.screen
        self.view = getattr(self.screen, "game", self.screen)
        stored, stale, wrote = self.browser.stored, [], False
        for write in update.writes:
            if write.key.startswith(COOKIE_KEYS):
                self.browser.cookies[write.key] = write.text
                self.browser.known_cookies.add(write.key)
            elif stored.get(self._in_full(write.key)) != self._seen.get(write.key):
                stale.append(write.key)
            elif not write.key.startswith(TAB_KEYS):
                wrote, self._seen[write.key] = True, write.text
                stored[self._in_full(write.key)] = write.text
                if write.text is None:
                    del stored[self._in_full(write.key)]
        for key in stale:
            self._look(key)
        if wrote and self.page == "lobby":
            self.send(Written(None))
