"""Counts what the compiled searches do, from outside, as each engine's `RESULT` gives it."""

from array import array

from bonkcade.core.engine.in_cpython import Instance
from bonkcade.core.kernel.limits import DEPTH_DONE, LINE, NODES


class Nodes:
    def __init__(self, monkeypatch):
        self.slices = []  # The nodes of each.
        self.depth = 0  # As of the last slice.
        call = Instance.call

        def result(instance):
            return array("i", instance.read(call(instance, "RESULT"), 4 * LINE))

        def counted(instance, function, *arguments):
            if function != "think":
                return call(instance, function, *arguments)
            before, answer = result(instance), call(instance, function, *arguments)
            self.slices.append(result(instance)[NODES] - before[NODES])
            self.depth = result(instance)[DEPTH_DONE]
            return answer

        monkeypatch.setattr(Instance, "call", counted)

    @property
    def total(self):
        return sum(self.slices)

    def of(self, action):
        """How many it takes."""
        before = self.total
        action()
        return self.total - before
