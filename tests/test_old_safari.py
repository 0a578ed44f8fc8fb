"""The build lowers syntax and CSS for the oldest Safari, but nothing supplies a newer API."""

import re

import pytest

from tests.old_safari import OLDEST, WEB, features

# A plain word, such as `run`, may be anyone's method.
TELLING = re.compile(r"(Set|Map|Array|String)\.prototype\.\w+|\w+\.prototype\.\w+[A-Z]\w*")
THREE = {"toArray", "dispose"}  # Its methods, which newer standards have named too.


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
