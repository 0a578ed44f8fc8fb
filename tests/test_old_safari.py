"""The build lowers syntax and CSS for the oldest Safari, but nothing supplies a newer API."""

import re

import pytest
import wasmtime

from tests.old_safari import OLDEST, WEB, features, has_webassembly
from tools.engine import building

# A plain word, such as `run`, may be anyone's method.
TELLING = re.compile(r"(Set|Map|Array|String)\.prototype\.\w+|\w+\.prototype\.\w+[A-Z]\w*")
THREE = {"toArray", "dispose"}  # Its methods, which newer standards have named too.
# MDN's names for what wasmtime can refuse. It can't refuse extended constants, but those are of use
# only with imported globals, and an engine imports nothing.
WASM_FEATURES = {
    "wasm_bulk_memory": "bulk-memory-operations",
    "wasm_exceptions": "exceptionsFinal",
    "wasm_function_references": "typedFunctionReferences",
    "wasm_gc": "garbage-collection",
    "wasm_memory64": "memory64",
    "wasm_multi_memory": "multiMemory",
    "wasm_multi_value": "multi-value",
    "wasm_reference_types": "reference-types",
    "wasm_relaxed_simd": "relaxed-SIMD",
    "wasm_simd": "fixed-width-SIMD",
    "wasm_tail_call": "tail-calls",
    "wasm_wide_arithmetic": "wideArithmetic",
}


def too_new(source):
    """Without types, a method is known only if no older one has its name."""
    known = features()
    methods = {name.rpartition(".")[2]: False for name in known if TELLING.fullmatch(name)}
    methods |= {name.rpartition(".")[2]: True for name, has in known.items() if has}
    methods |= dict.fromkeys(THREE, True)
    named = re.findall(r"\b[A-Z]\w+\.\w+|(?<=new )[A-Z]\w+|\b[A-Z]\w+(?=\.\w+\()", source)
    called = re.findall(r"(?<!\?)\.(\w+)\(", source)
    own = re.findall(r"^ *(?:async |static )*(\w+)\(.*\{$", source, re.MULTILINE)
    return {name for name in named if not known.get(name, True)} | {
        name for name in called if not methods.get(name, True) and name not in own
    }


@pytest.mark.slow
def test_the_pages_call_nothing_that_the_oldest_safari_lacks():
    sources = "\n".join(path.read_text("utf-8") for path in (WEB / "src").rglob("*.ts"))
    assert too_new(sources) == set()
    assert "ios{}.{}".format(*OLDEST) in (WEB / "vite.config.ts").read_text("utf-8")


@pytest.mark.slow
def test_newer_calls_are_noticed():
    source = "AbortSignal.any([AbortSignal.timeout(1)]); new AudioEncoder(); box.checkVisibility()"
    assert too_new(f"{source}; Object.groupBy(all.at(0)); a.union(b)") == {
        *("AbortSignal.any", "AudioEncoder", "checkVisibility", "Object.groupBy", "union")
    }


@pytest.mark.slow
def test_the_engines_use_no_webassembly_that_the_oldest_safari_lacks():
    config = wasmtime.Config()
    for option, feature in WASM_FEATURES.items():
        setattr(config, option, has_webassembly(feature))
    safari = wasmtime.Engine(config)
    for game in building.KERNELS:
        wasmtime.Module.validate(safari, building.engine_of(game).read_bytes())
    with pytest.raises(wasmtime.WasmtimeError, match="tail call"):
        wasmtime.Module.validate(safari, wasmtime.wat2wasm("(module (func return_call 0))"))
