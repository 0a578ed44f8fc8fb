"""Every save in one file, and what importing such a file would change."""

from collections.abc import Iterable
from dataclasses import dataclass

from bonkcade.core.cookies import COOKIE_KEYS
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.page import Stored
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import Text, _, ngettext
from bonkcade.games import CABINETS, game_page
from bonkcade.lobby.catalogue import CARD_KEYS, flaw, is_progress, kind_of, of_game, save_line
from bonkcade.lobby.messages import SaveLine
from bonkcade.lobby.set_aside import SET_ASIDE_KEY

MAX_SAVES = 1000

_MOST_PROBLEMS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Backup:
    """Version 1. Each text keeps its own format and version."""

    stored: dict[str, str]


BACKUP = SaveFormat("bonkcade-saves", 1, Backup, MAX_FILE_BYTES)


@dataclass(frozen=True, slots=True)
class ImportPlan:
    changes: dict[str, str]  # What to store under each key.
    adds: tuple[SaveLine, ...]
    replaces: tuple[SaveLine, ...]
    notes: tuple[Text, ...]  # With why any saves are left out.


def read_backup(text: str) -> Stored:
    """Raises `SaveError`, which names the cause."""
    if BACKUP.name not in text:
        raise SaveError(_("it isn't a file of Bonkcade's saves"))
    stored = BACKUP.read(text).stored
    if len(stored) > MAX_SAVES:
        raise SaveError(_("it holds more than {n:,} saves", n=MAX_SAVES))
    left_out = (SET_ASIDE_KEY, COOKIE_KEYS, *CARD_KEYS)
    return {key: text for key, text in stored.items() if not key.startswith(left_out)}


def plan_import(ours: Stored, theirs: Stored) -> ImportPlan:
    flaws = {key: cause for key, text in theirs.items() if (cause := flaw(key, text))}
    taken, notes = _reconciled(ours, {k: text for k, text in theirs.items() if k not in flaws})
    after = {key: merged(key, ours.get(key), text) for key, text in taken.items()}
    changes = {key: text for key, text in after.items() if text != ours.get(key)}
    lines = {key: save_line(key, text, ours.get(key)) for key, text in changes.items()}
    replaced = {key for key in changes if key in ours and not is_progress(key)}
    replaces = _lines(lines[key] for key in replaced)
    adds = _lines(line for key, line in lines.items() if key not in replaced)
    if changes and not (adds or replaces):
        adds = (SaveLine("", _("Small details, such as your last match")),)
    problems = [_("{key} is left out: {cause}.", key=k[:60], cause=flaws[k]) for k in flaws]
    if (more := len(problems) - _MOST_PROBLEMS_SHOWN) > 0:
        problems[_MOST_PROBLEMS_SHOWN:] = [ngettext("So is {n} more.", "So are {n} more.", more)]
    adds = tuple(line for line in adds if line not in replaces)
    return ImportPlan(changes, adds, replaces, (*notes, *problems))


def _reconciled(ours: Stored, theirs: Stored) -> tuple[Stored, list[Text]]:
    taken, notes = {k: text for k, text in theirs.items() if k.split("/")[0] not in CABINETS}, []
    for game in CABINETS:
        own, more = game_page(game).reconcile(of_game(game, ours), of_game(game, theirs))
        taken |= {f"{game}/{key}": text for key, text in own.items()}
        notes += more
    return taken, notes


def merged(key: str, ours: str | None, theirs: str) -> str:
    kind = kind_of(key)
    if not kind or ours is None or flaw(key, ours) or flaw(key, theirs):
        return theirs
    return kind.merge(ours, theirs)


def _lines(lines: Iterable[SaveLine | None]) -> tuple[SaveLine, ...]:
    return tuple(sorted({line for line in lines if line}, key=lambda line: line.name))
