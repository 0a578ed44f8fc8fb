"""The committed WebAssembly files, and the tool that builds them."""

import importlib.util
import sys

import pytest
import wasmtime

from tools.engine import building
from tools.engine.lowering import KernelError, lower

KERNEL = '''
from bonkcade.core.kernel.memory import int32s

__all__ = ["TOTAL", "add"]
TOTAL, STEP = int32s(1), 3


def add(times: int) -> None:
    """Adds."""
    TOTAL[0] += _some(times)


def _some(times: int) -> int:
    return STEP * times
'''


@pytest.fixture
def lowered(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def lowered(source):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.py"
        path.write_text(source)
        spec = importlib.util.spec_from_file_location("sums", path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return lower(module)

    return lowered


def test_both_board_games_have_one():
    assert building.KERNELS == ["checkers", "gambit"]


@pytest.mark.parametrize("game", building.KERNELS)
def test_an_engine_was_built_from_the_kernel_as_it_is(game):
    assert building.is_fresh(game), "Run `make engine`."


@pytest.mark.parametrize("game", building.KERNELS)
def test_an_engine_asks_nothing_of_its_host(game):
    assert wasmtime.Module.from_file(wasmtime.Engine(), building.engine_of(game)).imports == []


@pytest.mark.parametrize(
    ("old", "new"), [("1), 3", "1), 4"), ("STEP *", "STEP +"), ("int32s(1)", "int32s(2)")]
)
def test_any_change_that_matters_makes_an_engine_stale(lowered, old, new):
    assert lowered(KERNEL.replace(old, new)).digest != lowered(KERNEL).digest


def test_a_comment_does_not(lowered):
    reworded = KERNEL.replace("Adds.", "Sums.").replace("* times", "* times  # Thrice.")
    assert lowered(reworded).digest == lowered(KERNEL).digest


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("STEP * times", "len(TOTAL)", "_some can't use len"),
        ("STEP * times", "times * 0.5", "0.5 is not a whole number"),
        ("-> int:", "-> float:", "not float"),
        ("_some(times)", "_some(times=times)", "add can't call"),
    ],
)
def test_what_a_kernel_cannot_hold_is_named(lowered, old, new, cause):
    with pytest.raises(KernelError, match=cause):
        lowered(KERNEL.replace(old, new))
