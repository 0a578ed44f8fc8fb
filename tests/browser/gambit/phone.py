import time

from tests.browser.gambit.board import Board


class Phone(Board):
    """Each touch says when it was, whatever the machine's load."""

    def __init__(self, page, site):
        super().__init__(page, site)
        self._fingers, self._time = page.context.new_cdp_session(page), time.time()

    def fingers(self, kind, *points, after_ms=1000):
        self._time += after_ms / 1000
        touching = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touching, "timestamp": self._time}
        self._fingers.send("Input.dispatchTouchEvent", event)

    def dab(self, point, after_ms=1000):
        self.fingers("Start", point, after_ms=after_ms)
        self.advance()
        self.fingers("End", after_ms=40)
        return self.advance()

    def carry(self, start, end):
        """The finger stays down."""
        self.fingers("Start", start)
        self.slide(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        return self.slide(end)

    def slide(self, point):
        self.fingers("Move", point, after_ms=50)
        self.page.evaluate("new Promise(requestAnimationFrame)")  # Moves wait for a frame.
        return self.advance(150)

    def let_go(self):
        self.fingers("End", after_ms=200)
        return self.advance()

    def middle_of(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
