"""WebAssembly by wasmtime."""

from typing import TypeAlias, cast

import wasmtime

Module: TypeAlias = wasmtime.Module

_COMPILER = wasmtime.Engine()


def compiled(code: bytes) -> Module:
    return wasmtime.Module(_COMPILER, code)


class Instance:
    def __init__(self, module: Module) -> None:
        self._store = wasmtime.Store(_COMPILER)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])

    def call(self, function: str, *arguments: int) -> int:
        return cast(int, cast(wasmtime.Func, self._exports[function])(self._store, *arguments))

    def write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, data, address)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))
