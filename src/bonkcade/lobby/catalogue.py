"""What each of the arcade's stored keys is. A key starts with its game."""

from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from bonkcade.core import loader
from bonkcade.core.arcade import today, trophies
from bonkcade.core.cards import CARD, CARD_KEY
from bonkcade.core.page import SaveKind, Stored
from bonkcade.core.progress import Progress
from bonkcade.core.saves import SaveError
from bonkcade.core.session import Device, Launch
from bonkcade.core.store import ARCADE_KEYS
from bonkcade.core.text import NO_TEXT, Text, _, cause_of, pgettext
from bonkcade.core.wardrobe import closet
from bonkcade.core.wardrobe.closet import CLOSET
from bonkcade.core.wardrobe.progress import ARCADE_PROGRESS
from bonkcade.games import CABINETS, game_page
from bonkcade.lobby.messages import SaveLine

CARD_KEYS = tuple(f"{game}/{CARD_KEY}" for game in CABINETS)

_LONGEST_OWNER = 50
_ARCADE_KINDS = {
    trophies.SHELF.key: SaveKind.of(trophies.SHELF, _("Trophies"), trophies.describe),
    today.DAYS.key: SaveKind.of(today.DAYS, _("Daily streak"), today.describe),
    CLOSET.key: SaveKind.of(CLOSET, _("Wardrobe"), closet.describe),
}


@cache
def all_progress() -> list[Progress]:
    own = (game_page(game).progress for game in CABINETS)
    return [*(replace(each, prefix=f"{each.name}/") for each in own if each), ARCADE_PROGRESS]


def of_game(game: str, stored: Stored) -> dict[str, str]:
    """That game's saves, under the keys that it knows them by."""
    prefix = f"{game}/"
    return {
        key.removeprefix(prefix): text for key, text in stored.items() if key.startswith(prefix)
    }


def is_progress(key: str) -> bool:
    return any(each.find(key) for each in all_progress())


def kind_of(key: str) -> SaveKind | None:
    """None for what needs no checking or merging, such as a setting."""
    game, _slash, own = key.partition("/")
    kinds = game_page(game).saves if game in CABINETS else ()
    return next((kind for kind in kinds if fnmatchcase(own, kind.keys)), _ARCADE_KINDS.get(key))


def strays(stored: Stored) -> list[str]:
    return [
        f"{game}/{key}"
        for game in CABINETS
        for key in game_page(game).strays(of_game(game, stored))
    ]


def flaw(key: str, text: str) -> str | None:
    return _examine(key, text)[1]


def save_line(key: str, text: str, instead_of: str | None = None) -> SaveLine | None:
    """None for a detail that a player wouldn't know by name."""
    if key.startswith("settings/"):
        return SaveLine("settings", _("Settings"))
    if not (kind := kind_of(key)):
        return None
    details: tuple[Text, ...] = (_examine(key, text)[0],)
    if before := instead_of and _examine(key, instead_of)[0]:
        details = _("Now: {save}", save=before), _("After: {save}", save=details[0])
    return SaveLine(key, _name(key, kind), tuple(filter(None, details)))


def on_opening(stored: Stored, device: Device) -> dict[str, str | None]:
    """Opens each game on these saves, for the card that it would write and what it would grant."""
    written: dict[str, str | None] = {}
    shared = {key: text for key, text in stored.items() if key.startswith(ARCADE_KEYS)}
    for game, key in zip(CABINETS, CARD_KEYS, strict=True):
        own = {own: text for own, text in of_game(game, stored).items() if own != CARD_KEY}
        with loader.start_alone():
            opened = game_page(game).start(Launch(own | shared, 0, None, None), device).open()
        writes = {write.key: write.text for write in opened.writes}
        card = writes.get(CARD_KEY)
        written[key] = card and CARD.write(CARD.read(card).following(stored.get(key)))
        if granted := writes.get(CLOSET.key):
            shared[CLOSET.key] = written[CLOSET.key] = granted
    return written


def _name(key: str, kind: SaveKind) -> Text:
    game, *parts = key.split("/", 2)
    if game not in CABINETS:
        return kind.name
    owner = "".join(parts[1:])[:_LONGEST_OWNER]
    name = pgettext("a save's name", "{game} {kind}", game=game_page(game).title, kind=kind.name)
    if owner == "guest":
        return _("{save} (guest)", save=name)
    if "@" in key:
        return _("{save} ({email})", save=name, email=owner)
    return _("{save} (a forgotten account)", save=name) if owner.startswith("~") else name


@lru_cache(maxsize=256)  # Reading a save replays it, and each view reads them all.
def _examine(key: str, text: str) -> tuple[Text, str | None]:
    """What it holds, and why it can't be read."""
    kind = kind_of(key)
    try:
        return kind.describe(text) if kind else NO_TEXT, None
    except SaveError as error:
        return _("Unreadable"), cause_of(error)
