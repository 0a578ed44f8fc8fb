"""Runs a kernel's Python as it stands, where an engine would run what it was compiled to."""

from array import array

from bonkcade.core import loader
from bonkcade.core.engine.engine import Engine


class Interpreted(Engine):
    """It stands in for the `Kernel` too. An array refuses a value that outgrows its type."""

    def __init__(self, exports, **files):
        self._exports = exports
        for name, file in files.items():
            # The games' kernels share these arrays, and one's file may be longer than the other's.
            size = memoryview(self._exported(name)).nbytes
            self.write(name, loader.data(file).ljust(size, b"\0"))

    def __del__(self):
        pass

    def engine(self, with_network):
        if with_network:
            self.call("unpack")
        return self

    def call(self, function, *arguments):
        return int(self._exported(function)(*arguments) or 0)

    def write(self, name, data):
        memoryview(self._exported(name)).cast("B")[: len(data)] = data

    def read_numbers(self, name, count):
        return array("i", self._exported(name).tobytes()[: 4 * count]).tolist()

    def _exported(self, name):
        assert name in self._exports.__all__
        return getattr(self._exports, name)
