"""Extracts every message into the catalogue's template, and brings each translation into line."""

import ast
import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "locale" / "bonkcade.pot"
PLACEHOLDER = re.compile(r"\{(\w+)(?::,)?\}")

_SOURCES = ("src/bonkcade/**/*.py", "web/src/**/*.ts", "web/*.html", "web/*/index.html")
_KEYWORDS = {"_": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder", "data-words")  # As in `first.ts`.
_FILLED_LATER = "move {move} "  # By `MoveError`, once the move's number is known.
_IDLE_HEADERS = re.compile(r'\n"(POT?-|Report-Msgid|Last-Translator|Language-Team|Generated).*')
_CALL = re.compile(r"(?<![\w$.])(?<!function )(_|ngettext|pgettext)\(")
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TOKEN = re.compile(rf"{_STRING}|`[^`]*`|[()\[\]{{}},]")

Found = Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]  # As Babel's extractors give.


class Call(NamedTuple):
    line: int
    function: str
    literals: tuple[str | None, ...]  # Its messages and any context. None is no literal.
    values: frozenset[str | None]  # None stands for any that are unpacked.


def sources() -> list[Path]:
    """Only those that may hold a message."""
    paths = sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern))
    return [p for p in paths if p.suffix == ".html" or _CALL.search(p.read_text("utf-8"))]


def extracted() -> Catalog:
    catalogue = Catalog(project="Bonkcade", header_comment="# Written by `make catalogue`.")
    for path in sources():
        method = {".py": "python", ".ts": _extract_typescript, ".html": _extract_html}[path.suffix]
        for _, message, _, context in extract_from_file(method, path, _KEYWORDS):  # type: ignore[arg-type]
            place = path.relative_to(ROOT).as_posix()
            catalogue.add(message, locations=[(place, 0)], context=context)
    return catalogue


def as_text(catalogue: Catalog) -> str:
    """With no date and no line numbers, so that it changes only when a message does."""
    write_po(file := BytesIO(), catalogue, width=0, include_lineno=False, sort_by_file=True)
    header, gap, messages = file.getvalue().decode().partition("\n\n")
    return _IDLE_HEADERS.sub("", header) + gap + messages


def languages() -> list[str]:
    """Their tags, such as `pt-BR`. English has no file."""
    return sorted(path.stem for path in TEMPLATE.parent.glob("*.po"))


def file_of(language: str) -> Path:
    return TEMPLATE.with_name(f"{language}.po")


def translation(language: str) -> Catalog:
    with file_of(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(language: str, template: Catalog) -> Catalog:
    """The template's messages, each with what the language's file has for it, if anything."""
    known = translation(language) if file_of(language).exists() else Catalog()
    credit = known.header_comment if len(known) else "# Say here who translated it."
    locale = language.replace("-", "_")
    catalogue = Catalog(locale, project="Bonkcade", header_comment=credit, fuzzy=False)
    for message in filter(lambda message: message.id, template):
        new = catalogue.add(message.id, locations=message.locations, context=message.context)
        if (old := known.get(message.id, message.context)) and old.id == message.id:
            new.string, new.user_comments = old.string, old.user_comments
    return catalogue


def calls(source: str, suffix: str) -> Iterator[Call]:
    return _python_calls(source) if suffix == ".py" else _typescript_calls(source)


def fault(call: Call) -> str | None:
    """What would keep a call from being translated, or spelled by the page."""
    if None in call.literals:
        return "its message isn't a literal"
    messages = " ".join(map(str, call.literals[call.function == "pgettext" :]))
    if re.search("[{}]", PLACEHOLDER.sub("", messages)):
        return "a placeholder is neither {name} nor {name:,}"
    placed = set(PLACEHOLDER.findall(messages)) - ({"n"} if call.function == "ngettext" else set())
    open_ended = None in call.values or messages.startswith(_FILLED_LATER)
    if call.values - {None} - placed or (placed - call.values and not open_ended):
        return "its values don't match its placeholders"
    return None


def _python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in _KEYWORDS:
            given = node.args[: len(_KEYWORDS[name])]
            literals = tuple(str(a.value) if isinstance(a, ast.Constant) else None for a in given)
            yield Call(node.lineno, name, literals, frozenset(each.arg for each in node.keywords))


def _typescript_calls(source: str) -> Iterator[Call]:
    """Babel's own JavaScript lexer loses its way in nested template literals."""
    for found in _CALL.finditer(source):
        name, given = found[1], _items(source, found.end())
        count = len(_KEYWORDS[name])
        values = given[count + (name == "ngettext") :] or ["{}"]
        entries = _items(values[0], 1) if values[0].startswith("{") else ["..."]
        keys = frozenset(key[0] if (key := re.match(r"\w+", each)) else None for each in entries)
        line = source.count("\n", 0, found.start()) + 1
        yield Call(line, name, tuple(map(_literal, given[:count])), keys)


def _items(source: str, start: int) -> list[str]:
    """What lies between the commas, up to the bracket that closes the one before `start`."""
    items, depth = [], 0
    for token in _TOKEN.finditer(source, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0 or (depth == 0 and token[0] == ","):
            items.append(source[start : token.start()].strip())
            start = token.end()
        if depth < 0:
            break
    return [item for item in items if item]


def _literal(expression: str) -> str | None:
    """A long one may be added up from several."""
    if not re.fullmatch(rf"({_STRING})(\s*\+\s*({_STRING}))*", expression):
        return None
    return "".join(map(ast.literal_eval, re.findall(_STRING, expression)))


def _extract_typescript(file: IO[bytes], *_: object, **_options: object) -> Found:
    for call in _typescript_calls(file.read().decode()):
        yield call.line, call.function, call.literals, []


def _extract_html(file: IO[bytes], *_: object, **_options: object) -> Found:
    page = _Page()
    page.feed(file.read().decode())
    for text in page.texts:
        if re.search("[A-Za-z]{2}", text):
            yield 0, "_", (" ".join(text.split()),), []


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [text for name, text in attrs if text and name in _ATTRIBUTES]

    def handle_data(self, data: str) -> None:
        self.texts.append(data)


if __name__ == "__main__":
    messages = extracted()
    TEMPLATE.write_text(as_text(messages), "utf-8")
    for tag in {*languages(), *sys.argv[1:]}:
        file_of(tag).write_text(as_text(updated(tag, messages)), "utf-8")
