"""Dataclasses to and from JSON values, checked against their annotations."""

import json
import re
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, TypeAlias, get_args, get_origin, get_type_hints

from bonkcade.core.text import VERBATIM, Text, _, phrase, verbatim

MAX_DEPTH = 64

_ALL_BUT_BRACKETS = re.compile(r'(?: "(?:[^"\\]++|\\.)*+"? | [^"\[\]{}]++ )++', re.VERBOSE | re.S)
_MAX_MESSAGE = 100_000  # Characters. Messages inside messages could multiply without end.
_PLACEHOLDER = re.compile(r"\{\w+(:,)?\}")
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_NOT_JSON = _("it is not JSON")


class Message:
    """A member of a union. Its JSON carries its class name as `type`."""

    __slots__ = ()


Shape: TypeAlias = Any  # An annotation, used as a value.
Json: TypeAlias = Any


class DecodeError(ValueError):
    """A JSON value doesn't have the declared shape."""


def to_text(message: object, keep_messages: bool = False) -> str:
    return json.dumps(encode(message, keep_messages), separators=(",", ":"))


def from_text(shape: Shape, text: str | bytes) -> Any:
    """Raises `DecodeError`, which names the cause."""
    return decode(shape, parse_json(text), "message")


def parse_json(text: str | bytes, malformed: Text = _NOT_JSON) -> Json:
    """All JSON from outside comes through here. Raises `DecodeError`, which names the cause."""
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
        # In a browser, the parser would overflow the stack before it raised `RecursionError`.
        depths = accumulate(map(_STEPS.__getitem__, _ALL_BUT_BRACKETS.sub("", text)))
        if MAX_DEPTH + 1 not in depths:
            return json.loads(text)
    except ValueError as error:
        raise DecodeError(malformed) from error
    raise DecodeError(_("it is nested more than {n} deep, so it must be damaged", n=MAX_DEPTH))


def encode(value: Any, keep_messages: bool = False) -> Json:
    """A `Text` becomes its English, or with `keep_messages`, its message and values."""
    if isinstance(value, Enum):
        return value.value
    if type(value) is Text:
        return _encode_text(value) if keep_messages else str(value)
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, (tuple, list)):
        # A gym run holds thousands of numbers, and is saved every second.
        return [item if type(item) is int else encode(item, keep_messages) for item in value]
    if isinstance(value, dict):
        return {encode(key): encode(item, keep_messages) for key, item in value.items()}
    tag = {"type": type(value).__name__} if isinstance(value, Message) else {}
    names = value.__dataclass_fields__
    return tag | {name: encode(getattr(value, name), keep_messages) for name in names}


def _encode_text(text: Text) -> object:
    if text.message in ("", VERBATIM) and type(text.values.get("text")) is not Text:
        return str(text)
    forms = {"$": text.message, "$plural": text.plural, "$context": text.context}
    return {key: form for key, form in forms.items() if form} | encode(dict(text.values), True)


def decode(shape: Shape, value: Json, where: str = "data") -> Any:
    """Build a `shape` from a JSON value. `where` names the value in error messages."""
    if shape is Any or (type(value) is shape and shape in (int, str, bool)):
        return value
    # A `Text` is a `str`, so a save that keeps messages may have one in a plain field.
    if shape is Text or (shape is str and type(value) is dict and "$" in value):
        return _decode_text(value, where)
    if isinstance(shape, UnionType):
        return _decode_union(shape.__args__, value, where)
    origin: object = get_origin(shape)
    arguments = get_args(shape)
    if origin is tuple:
        return tuple(decode(arguments[0], item, where) for item in _expect(list, value, where))
    if origin is dict:
        key_shape, item_shape = arguments
        return {
            decode(key_shape, key, where): decode(item_shape, item, f"{where}.{key}")
            for key, item in _expect(dict, value, where).items()
        }
    if issubclass(shape, Enum):
        return _decode_enum(shape, value, where)
    if is_dataclass(shape):
        return _decode_dataclass(shape, _expect(dict, value, where), where)
    return _expect(shape, value, where)


@cache
def field_types(shape: Shape) -> dict[str, Shape]:
    hints = get_type_hints(shape)
    return {field.name: hints[field.name] for field in fields(shape)}


def _decode_union(members: tuple[Shape, ...], value: Json, where: str) -> Any:
    if value is None and NoneType in members:
        return None
    choices = [member for member in members if member is not NoneType]
    if len(choices) == 1:
        return decode(choices[0], value, where)
    tag = _expect(dict, value, where).get("type")
    for member in choices:
        if member.__name__ == tag:
            return decode(member, value, where)
    raise DecodeError(_("{where} has the unknown type {type}", where=where, type=repr(tag)))


def _decode_text(value: object, where: str) -> Text:
    """Older saves hold finished English."""
    if isinstance(value, str):
        return verbatim(value)
    given = dict(_expect(dict, value, where))
    message, plural, context = (given.pop(key, None) for key in ("$", "$plural", "$context"))
    values = {k: v if type(v) in (str, int) else _decode_text(v, where) for k, v in given.items()}
    forms = [_expect(str, form, where) for form in (message, plural or "", context or "")]
    text = "".join(forms)
    longest = text.count("{") * max(map(len, map(str, values.values())), default=0)
    if "{" in _PLACEHOLDER.sub("", text) or longest > _MAX_MESSAGE:  # `format` follows attributes.
        raise DecodeError(_("{where} is damaged", where=where))
    try:
        return phrase(message, values, plural, context)
    except (LookupError, ValueError) as error:
        raise DecodeError(_("{where} is damaged", where=where)) from error


def _decode_enum(shape: type[Enum], value: Json, where: str) -> Enum:
    for member in shape:
        if member.value == value:
            return member
    allowed = ", ".join(member.value for member in shape)
    raise DecodeError(_("{where} should be one of {allowed}", where=where, allowed=allowed))


def _decode_dataclass(shape: Shape, value: dict[str, Json], where: str) -> Any:
    """A field may be left out if its default is None. In a message, any default will do."""
    arguments, is_message = {}, issubclass(shape, Message)
    for name, field_shape in field_types(shape).items():
        if name in value:
            arguments[name] = decode(field_shape, value[name], f"{where}.{name}")
            continue
        default = shape.__dataclass_fields__[name].default
        if default is MISSING or not (default is None or is_message):
            raise DecodeError(_("{where} is missing", where=f"{where}.{name}"))
    return shape(**arguments)


def _expect(kind: type, value: Json, where: str) -> Any:
    if type(value) is not kind:
        kinds = {"wanted": kind.__name__, "found": type(value).__name__}
        raise DecodeError(_("{where} should be {wanted}, not {found}", where=where, **kinds))
    return value
