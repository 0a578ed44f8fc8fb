"""WebAssembly by the browser itself, through Pyodide's view of JavaScript."""

from typing import TypeAlias

from js import Uint8Array, WebAssembly

Module: TypeAlias = object


def compiled(code: bytes) -> Module:
    copy = Uint8Array.new(len(code))
    copy.assign(code)
    return WebAssembly.Module.new(copy)


class Instance:
    def __init__(self, module: Module) -> None:
        self._exports = WebAssembly.Instance.new(module).exports
        self._memory = self._exports.memory.buffer  # A kernel's memory never grows.

    def call(self, function: str, *arguments: int) -> int:
        result: int = getattr(self._exports, function)(*arguments)
        return result

    def write(self, address: int, data: bytes) -> None:
        Uint8Array.new(self._memory, address, len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        return bytes(Uint8Array.new(self._memory, address, size).to_bytes())
