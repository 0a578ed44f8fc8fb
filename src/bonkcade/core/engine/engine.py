"""An engine is a running copy of a kernel, with a memory and a table of its own."""

import sys
from array import array
from collections.abc import Iterable

from bonkcade.core import loader

if sys.platform == "emscripten":
    from bonkcade.core.engine.in_browser import Instance, compiled
else:
    from bonkcade.core.engine.in_cpython import Instance, compiled


class Kernel:
    """Each copy takes a few megabytes, which a browser is slow to free, so they are used again.

    `tables` names the file that each of some arrays starts with. Those files and the kernel's own
    are read at once, which makes them part of the download that this is in. The network's is read
    when it is first wanted.
    """

    def __init__(self, file: str, network: str, **tables: str) -> None:
        self._module, self._network = compiled(loader.data(file)), network
        self._tables = {name: loader.data(table) for name, table in tables.items()}
        self._idle: list[_Copy] = []
        self._copies: list[_Copy] = []  # Or the cycle collector would close one as it came back.

    def engine(self, with_network: bool = False) -> "Engine":
        """Nobody else uses it until it is dropped. Its memory is as its last user left it."""
        try:
            engine = Engine(copy := self._idle.pop(), self._idle)
        except IndexError:
            self._copies.append(copy := _Copy(Instance(self._module)))
            engine = Engine(copy, self._idle)
            for name, table in self._tables.items():
                engine.write(name, table)
        if with_network and not copy.has_network:
            engine.write("NETWORK", loader.data(self._network))
            engine.call("unpack")
            copy.has_network = True
        return engine


class _Copy:
    def __init__(self, instance: Instance) -> None:
        self.instance, self.has_network = instance, False
        self.addresses: dict[str, int] = {}


class Engine:
    """The names are those that the kernel exports."""

    def __init__(self, copy: _Copy, idle: list[_Copy]) -> None:
        self._copy, self._idle = copy, idle
        self.call = copy.instance.call

    def __del__(self) -> None:
        self._idle.append(self._copy)

    def write(self, name: str, data: bytes) -> None:
        self._copy.instance.write(self._address(name), data)

    def write_numbers(self, name: str, numbers: Iterable[int]) -> None:
        self.write(name, array("i", numbers).tobytes())

    def read_numbers(self, name: str, count: int) -> list[int]:
        return array("i", self._copy.instance.read(self._address(name), 4 * count)).tolist()

    def _address(self, name: str) -> int:
        if name not in self._copy.addresses:
            self._copy.addresses[name] = self.call(name)
        return self._copy.addresses[name]
