"""Sentences for players. Each is one whole message, which the page shows in its own language.

Babel finds the calls of `_`, `ngettext` and `pgettext`, so their messages must be literals.
"""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

Value: TypeAlias = str | int | Exception

VERBATIM = "{text}"  # The message of what has no translation.


class Text(str):
    """A message and its values. As a `str` it is the English, for files, the wire and terminals.

    What `+`, an f-string or a method of `str` makes of it is plain English, and stays so on screen.
    """

    message: str
    plural: str | None = None  # The message for when the value `n` isn't 1.
    context: str | None = None
    values: Mapping[str, str | int] = {}


def _(message: str, /, **values: Value) -> Text:
    """`{name}` places a value, and `{name:,}` groups a number's digits."""
    return phrase(message, values)


def ngettext(message: str, plural: str, n: int, /, **values: Value) -> Text:
    return phrase(message, values | {"n": n}, plural)


def pgettext(context: str, message: str, /, **values: Value) -> Text:
    """For English that means two things, which another language may tell apart."""
    return phrase(message, values, context=context)


def verbatim(text: str) -> Text:
    """What is the same in every language, such as a name or a move. A `Text` stays as it is."""
    return text if isinstance(text, Text) else phrase(VERBATIM, {"text": text})


def listed(parts: Iterable[str], between: str = " · ") -> Text:
    """Sentences or facts that each stand alone. Never use it to build one sentence."""
    values = {f"p{index}": part for index, part in enumerate(parts)}
    return phrase(between.join(f"{{{name}}}" for name in values), values)


def dated(iso: str) -> Text:
    """`2026-12-25` or `2026-12-25T12:00`, which the page spells as its language does."""
    return phrase("{date}", {"date": iso})


def notated(san: str) -> Text:
    """A chess move such as `2. Nf3`, which the page spells with its language's piece letters."""
    return phrase("{san}", {"san": san})


def cause_of(error: Exception) -> str:
    """Its sentence, which `str` would reduce to English."""
    return error.args[0] if error.args and isinstance(error.args[0], Text) else str(error)


def phrase(
    message: str,
    values: Mapping[str, Value],
    plural: str | None = None,
    context: str | None = None,
) -> Text:
    """For a message that isn't a literal, such as one that was stored."""
    given = {k: cause_of(v) if isinstance(v, Exception) else v for k, v in values.items()}
    english = plural if plural and given["n"] != 1 else message
    text = Text(english.format_map(given) if given else english)
    text.message, text.plural, text.context, text.values = message, plural, context, given
    return text


NO_TEXT = phrase("", {})
