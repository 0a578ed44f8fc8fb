from bonkcade.core.session import Tick


class PageStandIn:
    """Does a page's work for `self.table`: keeps the storage, the last view and the events."""

    def __init__(self, stored):
        self.stored = {} if stored is None else stored
        self.events = []

    def send(self, command, think=True):
        """Gives the reason for a refusal, or None."""
        update = self.table.handle(command)
        self._take(update)
        while think and self.table.busy:
            self.think()
        self.refusal = update.refusal
        return update.refusal and update.refusal.reason

    def think(self):
        self._take(self.table.think())

    def wait(self, ms):
        for _ in range(ms // 100):
            self.send(Tick(100))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _take(self, update):
        if update is None:
            return
        self.events += update.events
        self.view = update.view or self.view
        for write in update.writes:
            if write.text is None:
                del self.stored[write.key]
            else:
                self.stored[write.key] = write.text
