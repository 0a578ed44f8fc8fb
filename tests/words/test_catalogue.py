"""Every message can be extracted, and the page can spell it."""

from collections import defaultdict

import pytest

from tools.catalogue import TEMPLATE, as_text, calls, extracted, fault, sources

NESTED = """html`<ul title=${_("Rivals")}>${all.map(
  (one) => html`<li>${ngettext("{name}'s {n} win", "{name}'s " + "{n} wins", f(one, 2), {
    name: pgettext("side", 'The "Reds"'),
  })}</li>`)}</ul>`"""


@pytest.fixture(scope="module")
def catalogue():
    return extracted()


def test_the_template_is_up_to_date(catalogue):
    is_fresh = TEMPLATE.read_text("utf-8") == as_text(catalogue)
    assert is_fresh, "Run `make catalogue`."


def test_every_call_is_sound_and_in_the_catalogue(catalogue):
    faults = []
    for path in (path for path in sources() if path.suffix != ".html"):
        for call in calls(path.read_text("utf-8"), path.suffix):
            key = call.literals[::-1] if call.function == "pgettext" else call.literals[:1]
            if cause := fault(call) or (catalogue.get(*key) is None and "Babel missed it"):
                faults.append(f"{path}:{call.line}: {cause}")
    assert faults == []


def test_a_static_pages_text_and_labels_are_messages(catalogue):
    assert {"Today's three", "Your records"} <= {message.id for message in catalogue}


def test_calls_are_found_in_nested_templates():
    assert [(call.literals, set(call.values)) for call in calls(NESTED, ".ts")] == [
        (("Rivals",), set()),
        (("{name}'s {n} win", "{name}'s {n} wins"), {"name"}),
        (("side", 'The "Reds"'), set()),
    ]


@pytest.mark.parametrize(
    ("suffix", "source", "cause"),
    [
        (".py", '_(f"Hi, {name}")', "literal"),
        (".py", 'ngettext("A move", many, n)', "literal"),
        (".py", '_("Hi, {name}")', "don't match"),
        (".py", '_("Hi", name=name)', "don't match"),
        (".py", '_("{share:.0%}", share=1)', "neither"),
        (".ts", "_(`Hi, ${name}`)", "literal"),
        (".ts", '_(won ? "Won" : "Lost")', "literal"),
        (".ts", '_("Hi, {name}", { nom })', "don't match"),
    ],
)
def test_an_unsound_call_is_named(suffix, source, cause):
    [call] = calls(source, suffix)
    assert cause in fault(call)


def test_no_message_is_a_plural_in_one_place_and_plain_in_another():
    """They would share an entry, and the plain one would get a `{n}` that nothing fills."""
    kinds = defaultdict(set)
    for path in (path for path in sources() if path.suffix != ".html"):
        for call in calls(path.read_text("utf-8"), path.suffix):
            kinds[call.literals[0]] |= {call.literals[1:]} if call.function != "pgettext" else set()
    assert {message: rest for message, rest in kinds.items() if len(rest) > 1} == {}
