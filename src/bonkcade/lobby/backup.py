"""Every save in one file, and what importing such a file changes. Keys start with their game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from bonkcade.checkers.table import accounts
from bonkcade.checkers.table import saves as checkers_saves
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.online.secret import SECRET_FORMAT
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.trophy import TROPHY_KEY, read_trophy
from bonkcade.gambit.table import saves as gambit_saves
from bonkcade.gym import Run, read_recording, replay
from bonkcade.gym.table.locker import RECORDS_FORMAT

MAX_SAVES = 1000


@dataclass(frozen=True, slots=True)
class Backup:
    """Version 1. Each text keeps its own format and version."""

    stored: dict[str, str]


BACKUP = SaveFormat("bonkcade-saves", 1, Backup, MAX_FILE_BYTES)


def _read_run(text: str) -> Run:
    return replay(read_recording(text))


_READERS: dict[str, Callable[[str], object]] = {
    "checkers/game/*": checkers_saves.read_profile,
    "checkers/account/*": accounts.ACCOUNT_FORMAT.read,
    "gambit/game": gambit_saves.read_profile,
    f"*/{TROPHY_KEY}": read_trophy,
    "*/online/secret": SECRET_FORMAT.read,
    "gym/run": _read_run,
    "gym/daily": _read_run,
    "gym/records": RECORDS_FORMAT.read,
}


def imported(text: str, here: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """What to store under each key, and why any save was left out. Raises `SaveError`."""
    if BACKUP.name not in text:
        raise SaveError("it isn't a file of Bonkcade's saves")
    stored, taken, problems = BACKUP.read(text).stored, {}, []
    if len(stored) > MAX_SAVES:
        raise SaveError(f"it holds more than {MAX_SAVES:,} saves")
    for key, theirs in stored.items():
        if cause := _flaw(key, theirs):
            problems.append(f"{key[:60]} was left out: {cause}.")
        elif key in here and not _flaw(key, here[key]):
            taken[key] = _merged(key, here[key], theirs)
        else:
            taken[key] = theirs
    return taken, problems


def _flaw(key: str, text: str) -> str | None:
    """Text that was set aside as unreadable travels as it is."""
    readers = (read for pattern, read in _READERS.items() if fnmatchcase(key, pattern))
    try:
        next(readers, str)(text)
    except SaveError as error:
        return None if "/unreadable/" in key else str(error)
    return None


def _merged(key: str, ours: str, theirs: str) -> str:
    """The file's save wins, except that no record and no wallet is lowered."""
    if key == "gym/records":
        best = RECORDS_FORMAT.read(theirs)
        return RECORDS_FORMAT.write(RECORDS_FORMAT.read(ours).including(best.score, best.combo))
    if key.startswith("checkers/game/"):
        wallet, profile = (
            checkers_saves.read_profile(ours).match.wallet,
            checkers_saves.read_profile(theirs),
        )
        if wallet > profile.match.wallet:
            return checkers_saves.write_profile(
                replace(profile, match=replace(profile.match, wallet=wallet))
            )
    if key == "gym/daily":
        return max(theirs, ours, key=lambda text: ((run := _read_run(text)).day or "", run.score))
    if key.split("/")[1:] == [TROPHY_KEY]:
        return max(theirs, ours, key=lambda text: read_trophy(text).merit)
    return theirs
