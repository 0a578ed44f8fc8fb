"""Turns a kernel into the one module that Pythran wants, and the C++ that calls it.

Pythran has no module-level state, so each function is handed the arrays that it and its callees
use. Every other argument, and each result, is cast to its annotation, so that each function is
compiled only once.
"""

import ast
import hashlib
import inspect
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import FunctionType, ModuleType

_CASTS = {"int": "int", "bool": "bool", "Bits": "numpy.uint64"}
_CELLS = {"b": "int8_t", "h": "int16_t", "i": "int32_t", "Q": "uint64_t"}
_BUILTINS = ("abs", "bool", "int", "max", "min", "range")
_METHODS = {
    "bit_count": "__builtin_popcountll(bits)",
    "bit_length": "64 - __builtin_clzg(bits, 64)",
}
_PRELUDE = """\
#include <pythonic/core.hpp>
// An array's type says where it is, so handing one on costs nothing.
template <auto cells> struct Table {
  using value_type = std::remove_pointer_t<decltype(cells)>;
  value_type &operator[](long at) const { return cells[at]; }
  value_type &fast(long at) const { return cells[at]; }
};
namespace std {
template <size_t at, auto cells> auto &get(Table<cells>) { return cells[at]; }
template <size_t at, auto cells> struct tuple_element<at, Table<cells>> {
  using type = Table<cells>::value_type;
};
}
#include "kernel.cpp"
// WASI has no C++ exceptions, and a kernel raises none.
extern "C" void *__cxa_allocate_exception(size_t) noexcept { __builtin_trap(); }
extern "C" void __cxa_throw(void *, void *, void (*)(void *)) { __builtin_trap(); }
"""


class KernelError(Exception):
    pass


@dataclass(frozen=True)
class Lowered:
    python: str
    caller: str

    @property
    def digest(self) -> bytes:
        """It doesn't change with comments or layout."""
        return hashlib.sha256((self.python + self.caller).encode()).hexdigest().encode()


def lower(exports: ModuleType) -> Lowered:
    """An exported array becomes a function that gives its address."""
    program, exported = _Program(), {name: getattr(exports, name) for name in exports.__all__}
    heads = [_export(program, name, value) for name, value in exported.items()]
    return Lowered(program.source(), "\n".join([_PRELUDE, *program.definitions.values(), *heads]))


def _export(program: "_Program", name: str, value: object) -> str:
    head = f'extern "C" __attribute__((export_name("{name}"))) auto export_{name}'
    if not isinstance(value, FunctionType):
        return f"{head}() {{ return {program.given(name, value)}_cells; }}"
    inner, parameters = program.function(value), inspect.signature(value).parameters
    call = f"__pythran_kernel::{inner}()({', '.join([*parameters, *program.needs(inner)])})"
    body = f"{call}; return 0" if program.results[inner] == "None" else f"return int({call})"
    return f"{head}({', '.join(f'long {each}' for each in parameters)}) {{ {body}; }}"


class _Program:
    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}  # In C++, of each thing that functions are handed.
        self.results: dict[str, str] = {}
        self.wide: set[str] = set()  # The arrays of `Bits`.
        self._bodies: dict[str, _Body] = {}
        self._names: dict[int, str] = {}

    def function(self, function: FunctionType) -> str:
        name = f"{function.__module__.rpartition('.')[2]}_{function.__name__}".replace("__", "_p_")
        if name not in self._bodies:
            body = self._bodies[name] = _Body(self, function)
            self.results[name] = body.result
            body.lower(name)
        return name

    def given(self, hint: str, value: object) -> str:
        if id(value) in self._names:
            return self._names[id(value)]
        name = self._names[id(value)] = f"g{len(self._names)}_{hint.strip('_')}"
        if isinstance(value, array):
            self._define_table(name, _CELLS[value.typecode], len(value), ())
        elif isinstance(value, tuple):
            cell = "const uint64_t" if max(value) >= 2**31 else "const int32_t"
            self._define_table(name, cell, len(value), value)
        else:
            raise KernelError(f"{hint} is not a whole number, a tuple, an array or a function")
        return name

    def constant(self, value: int) -> str:
        """One that is too large for Pythran's `int`."""
        self.definitions[f"n{value:x}"] = f"constexpr uint64_t n{value:x} = {value}u;"
        return f"n{value:x}"

    def method(self, name: str) -> str:
        lambda_ = f"[](uint64_t bits) -> long {{ return {_METHODS[name]}; }}"
        self.definitions[name] = f"constexpr auto {name} = {lambda_};"
        return name

    def needs(self, name: str) -> list[str]:
        reached = [name]
        for each in reached:
            reached += sorted({callee for callee, _ in self._bodies[each].calls} - {*reached})
        return sorted({used for each in reached for used in self._bodies[each].uses})

    def source(self) -> str:
        for name, body in self._bodies.items():
            body.tree.args.args += [ast.arg(each) for each in self.needs(name)]
            for callee, call in body.calls:
                call.args += [ast.Name(each) for each in self.needs(callee)]
        trees = (ast.fix_missing_locations(body.tree) for body in self._bodies.values())
        return "\n".join(["import numpy", *map(ast.unparse, trees)])

    def _define_table(self, name: str, cell: str, size: int, values: Sequence[int]) -> None:
        listed = ", ".join(f"{value}{'u' * (value >= 2**31)}" for value in values)
        self.definitions[name] = (
            f"alignas(16) static {cell} {name}_cells[{size}] = {{{listed}}};\n"
            f"constexpr Table<{name}_cells> {name};"
        )
        if cell.endswith("uint64_t"):
            self.wide.add(name)


class _Body(ast.NodeTransformer):
    def __init__(self, program: _Program, function: FunctionType) -> None:
        self._program, self._function, self.tree = program, function, _tree_of(function)
        self.result = ast.unparse(self.tree.returns or ast.Constant(None))
        self.uses: set[str] = set()
        self.calls: list[tuple[str, ast.Call]] = []

    def lower(self, name: str) -> None:
        if ast.get_docstring(self.tree):
            del self.tree.body[0]
        self.tree.name, self.tree.returns = name, None
        self.tree.args.args = [ast.arg(_local(each.arg)) for each in self.tree.args.args]
        self.tree.body = [self.visit(statement) for statement in self.tree.body]

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._function.__code__.co_varnames:
            return ast.Name(_local(node.id))
        return node if node.id in _BUILTINS else self._value(node.id, self._look_up(node))

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return self._value(node.attr, self._look_up(node))

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return self._value(repr(node.value), node.value)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        is_narrow = ast.unparse(node.value) not in self._program.wide
        return _cast("int", node) if is_narrow and isinstance(node.ctx, ast.Load) else node

    def visit_Return(self, node: ast.Return) -> ast.Return:
        return ast.Return(node.value and _cast(self.result, self.visit(node.value)))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        arguments = [self.visit(each) for each in node.args]
        if isinstance(node.func, ast.Attribute) and node.func.attr in _METHODS:
            method = self._use(self._program.method(node.func.attr))
            return ast.Call(method, [self.visit(node.func.value)], [])
        if ast.unparse(node.func) in _BUILTINS:
            return ast.Call(node.func, arguments, [])
        callee = self._look_up(node.func)
        if not isinstance(callee, FunctionType) or node.keywords:
            raise KernelError(f"{self._function.__name__} can't call {ast.unparse(node)}")
        types = [ast.unparse(each.annotation or node) for each in _tree_of(callee).args.args]
        name = self._program.function(callee)
        call = ast.Call(ast.Name(name), [*map(_cast, types, arguments)], [])
        self.calls.append((name, call))
        return call

    def _look_up(self, node: ast.expr) -> object:
        if isinstance(node, ast.Attribute):
            return getattr(self._look_up(node.value), node.attr)
        if ast.unparse(node) not in self._function.__globals__:
            raise KernelError(f"{self._function.__name__} can't use {ast.unparse(node)}")
        return self._function.__globals__[ast.unparse(node)]

    def _value(self, name: str, value: object) -> ast.expr:
        if not isinstance(value, int):
            return self._use(self._program.given(name, value))
        if value >= 2**31:
            return self._use(self._program.constant(value))
        return ast.parse(repr(value), mode="eval").body

    def _use(self, name: str) -> ast.Name:
        self.uses.add(name)
        return ast.Name(name)


def _tree_of(function: Callable[..., object]) -> ast.FunctionDef:
    tree = ast.parse(inspect.getsource(function)).body[0]
    assert isinstance(tree, ast.FunctionDef)
    return tree


def _local(name: str) -> str:
    """Pythran stumbles on a name that is a keyword in C++."""
    return f"{name}_"


def _cast(annotation: str, value: ast.expr) -> ast.expr:
    if annotation not in _CASTS:
        raise KernelError(f"a kernel's types are {', '.join(_CASTS)}, not {annotation}")
    return ast.Call(ast.Name(_CASTS[annotation]), [value], [])
