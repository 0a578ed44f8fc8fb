"""A language with no English letter in it, made from the catalogue's own messages."""

import re
from functools import cache
from string import ascii_letters, digits

from bonkcade.core.text import Text
from bonkcade.games import GAMES, game_page
from tools.catalogue import PLACEHOLDER, extracted

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
# Names, addresses, files' names and moves are the same in every language.
_NAMES = ("Bonkcade", "BONK", "CADE", *(game_page(game).title for game in GAMES))
_ACCOUNTS = ("Fox", "Frog")  # In the samples.
_VERBATIM = re.compile("|".join([*_NAMES, *_ACCOUNTS, r"\S+[@/.]\w\S*", r"[KQRBNa-hx]+[1-8]\w*"]))


def pseudo(english):
    pieces = re.split(r"(\{[^}]*\})", english)
    return "".join(
        each if PLACEHOLDER.match(each) else each.translate(_ACCENTED) for each in pieces
    )


@cache
def catalogue():
    entries = {}
    for message in filter(lambda message: message.id, extracted()):
        one, *many = message.id if message.pluralizable else [message.id]
        forms = [pseudo(one), pseudo(many[0])] if many else pseudo(one)
        entries[key_of(one, message.context)] = forms
    return entries


def compiled():
    """As `language/catalogue.ts` has one. It is called Greek, so that dates have no English."""
    keys, texts = "".join(map(_hashed, catalogue())), list(catalogue().values())
    return {"lang": "el", "forms": {"one": 0, "other": 1}, "keys": keys, "texts": texts}


def _hashed(key):
    value = 0x811C9DC5
    for unit in memoryview(key.encode("utf-16-le")).cast("H"):
        value = (value ^ unit) * 0x1000193 % 2**32
    return "".join((digits + ascii_letters)[value >> shift & 31] for shift in range(27, 0, -5))


def key_of(message, context):
    return f"{context}\x04{message}" if context else message


def english_in(text):
    return re.search("[A-Za-z]{2}", _VERBATIM.sub("", text)) is not None


def untranslatable(text):
    """The parts of a `Text`, or of a plain string, that no catalogue would change."""
    if not isinstance(text, Text):
        yield text
        return
    if key_of(text.message, text.context) not in catalogue():
        yield PLACEHOLDER.sub("", text.message)
    for value in text.values.values():
        yield from untranslatable(value) if isinstance(value, str) else ()
