"""An open file's games, read a slice at a time."""

import re
from binascii import a2b_base64

from bonkcade.core.files.sheets import Kind, Sheet, scan
from bonkcade.core.files.tags import is_known, result_name
from bonkcade.core.files.text import FileError, as_text, check_size
from bonkcade.core.screen import Button, Listing
from bonkcade.core.study.messages import LibraryView, OpenFile, OpenText, TurnPage
from bonkcade.core.text import Text, _, listed, ngettext, verbatim

MOST_LISTED = 50
_LONGEST_TAG = 60
_OPENING = 32  # Characters of the first moves that are listed.


class GameFile:
    def __init__(self, name: Text, text: str, player_tags: tuple[str, str]) -> None:
        self.name = name
        self.sheets: list[Sheet] = []
        self.reading = True
        self._percent = 0
        self._scan = scan(text)
        self._player_tags = [tag.lower() for tag in player_tags]
        self._keys: list[str] = []  # What a search looks in, for each game.
        self._words: list[str] = []
        self._found: list[int] = []
        self._first = 0  # Of those found, the first that is listed.

    def read_on(self) -> bool:
        """Says whether the view has changed much. Raises `FileError`."""
        for found in self._scan:
            if isinstance(found, int):
                before, self._percent = self._percent, found
                return found > before
            self.sheets.append(found)
            listing = self.listing(len(self.sheets) - 1)
            self._keys.append(f"{listing.players} {listing.details}".casefold())
            self._found += [listing.index] * self._matches(self._keys[-1])
        self.reading = False
        return True

    def find(self, words: str) -> None:
        self._words = words.casefold().split()[:10]
        self._found = [index for index, key in enumerate(self._keys) if self._matches(key)]
        self._first = 0

    def turn_page(self, by: int) -> None:
        if (first := self._first + by * MOST_LISTED) in range(len(self._found)):
            self._first = first

    def players(self, index: int) -> tuple[str, ...]:
        """A name that is only a colour counts as none."""
        names = (self.sheets[index].tag(tag)[:_LONGEST_TAG] for tag in self._player_tags)
        return tuple("" if name.lower() in ("white", "black", "red") else name for name in names)

    def listing(self, index: int) -> Listing:
        sheet, players = self.sheets[index], self.players(index)
        event, date = sheet.tag("event")[:_LONGEST_TAG], sheet.tag("date")[:_LONGEST_TAG]
        result = _shortened(sheet.header.get(result_name(sheet.header), ""), _LONGEST_TAG)
        names = versus(players) or event
        opening = ""
        if not names:
            names, opening = _title(sheet), _opening(sheet)
        if not names:
            is_alone = len(self.sheets) == 1 and not self.reading
            names, opening = self.name if is_alone or not opening else opening, ""
        facts = (_("Game {n}", n=index + 1), event, date.replace(".??", ""), opening, result)
        return Listing(index, verbatim(names), listed(filter(is_known, facts)))

    def view(self) -> LibraryView:
        total, found = len(self.sheets), len(self._found)
        first, last = self._first, min(self._first + MOST_LISTED, found)
        summary = [ngettext("{file}: {n:,} game.", "{file}: {n:,} games.", total, file=self.name)]
        pages: tuple[Button, ...] = ()
        if self._words:
            summary.append(ngettext("{n:,} found.", "{n:,} found.", found))
        if found > MOST_LISTED:
            summary.append(_("Showing {first:,} to {last:,}.", first=first + 1, last=last))
            earlier = Button(_("Earlier games"), TurnPage(-1), enabled=first > 0)
            pages = earlier, Button(_("Later games"), TurnPage(1), enabled=last < found)
        games = tuple(map(self.listing, self._found[first:last]))
        percent = min(self._percent, 99) if self.reading else 100
        return LibraryView(listed(summary, " "), percent, games, pages)

    def _matches(self, key: str) -> bool:
        return all(word in key for word in self._words)


def versus(players: tuple[str, ...]) -> Text | None:
    first, second = (name or "?" for name in players)
    return _("{first} v {second}", first=first, second=second) if any(players) else None


def _title(sheet: Sheet) -> str:
    """The last line of words above the moves."""
    lines = re.findall(r"(?m)^\W*+(.*[^\W\d].*)$", sheet.title)
    return _shortened(lines[-1], _LONGEST_TAG).rstrip(":,- ") if lines else ""


def _opening(sheet: Sheet) -> str:
    if sheet.kind is Kind.OURS:
        return ""
    return sheet.tag("fen")[:_LONGEST_TAG] or _shortened(sheet.movetext, _OPENING)


def _shortened(text: str, length: int) -> str:
    """On one line, and cut between words."""
    text = " ".join(text[: 10 * length].split())
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0]} …"


def text_of(command: OpenFile | OpenText) -> str:
    """Raises `ValueError` with the cause."""
    if isinstance(command, OpenText):
        return as_text(command.text)
    check_size(command.size)
    if command.base64 is None:
        raise FileError(_("the browser couldn't read it"))
    return as_text(a2b_base64(command.base64))
