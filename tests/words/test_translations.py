"""Every language has every message, with the same placeholders, in letters that the fonts hold."""

import re

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from bonkcade.core.board import nicknames
from bonkcade.gambit import read_pgn
from tests.words.translations import read, says
from tools.catalogue import ROOT, TEMPLATE, languages

BASE_STYLES = (ROOT / "web/src/shell/base.css").read_text("utf-8")
LETTERS = ("KQRBN", "the letters of king, queen, rook, bishop and knight")

each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture(scope="module")
def template():
    with TEMPLATE.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fault(message):
    """A singular may leave its number out only where the English does."""
    english, own = forms(message.id), forms(message.string or "")
    if not all(own) or message.fuzzy:
        return "missing"
    if own[0].count("\n") != english[0].count("\n"):
        return "lines"
    placed = [set(re.findall(r"\{[^}]*\}|[{}`]", text)) for text in (*english, *own)]
    wanted, found = placed[: len(english)], placed[len(english) :]
    is_sound = found[0] in wanted and all(each == wanted[-1] for each in found[1:])
    return None if is_sound else "placeholders"


def test_there_are_five_languages():
    assert {"de", "es", "fr", "pt-BR"} <= set(languages())


@each_language
def test_no_message_is_missing_or_has_other_placeholders(language, template):
    own = [read(language).get(each.id, each.context) or each for each in template]
    assert {each.id: fault(each) for each in own if fault(each)} == {}
    assert len(read(language)) == len(template), "Run `make catalogue`."


@pytest.mark.parametrize(
    ("english", "own", "cause"),
    [
        ("Hi", "", "missing"),
        ("WHEY\nTO\nGO", "FAIS\nLE", "lines"),
        (("{n} win", "{n} wins"), ("{n} Sieg", ""), "missing"),
        ("Hi, {name}", "Hallo, {Name}", "placeholders"),
        ("Hi, {name}", "Hallo, {name} {", "placeholders"),
        ("Score {n:,}", "Punkte {n}", "placeholders"),
        (("{n} win", "{n} wins"), ("une victoire", "{n} victoires"), "placeholders"),
        (("A win", "{n} wins"), ("Ein Sieg", "Siege"), "placeholders"),
        (("A win", "{n} wins"), ("{n} victoire", "{n} victoires"), None),
    ],
)
def test_each_kind_of_fault_is_found(english, own, cause):
    assert fault(Message(english, own)) == cause


@pytest.mark.parametrize("font", re.findall(r'url\("(@fontsource.*?)"', BASE_STYLES))
def test_the_fonts_hold_every_letter(font, template):
    """Other fonts draw the symbols that English has too, and a space or soft hyphen needs none."""
    texts = (each.string for language in languages() for each in read(language) if each.id)
    own, english = (
        {letter for text in all_of for form in forms(text) for letter in form}
        for all_of in (texts, (each.id for each in template))
    )
    capitals = set("".join(own - english).upper())
    held = TTFont(ROOT / "web/node_modules" / font).getBestCmap()
    assert {"ñ", "ã", "ß", "Œ"} <= own | capitals
    lacking = {letter for letter in (own - english) | capitals if ord(letter) not in held}
    assert lacking <= {"\xa0", "\xad"}


@each_language
def test_two_players_names_differ_whenever_they_do_in_english(language):
    for words in (nicknames.MOODS, nicknames.FACES):
        assert len({says(language)(str(word)) for word in words}) == len(words)


@each_language
def test_moves_that_are_copied_from_the_screen_open_in_study(language):
    moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Qe2 Nf6 5. Rg1 Ke7"
    letters = str.maketrans(LETTERS[0], read(language).get(*LETTERS).string)
    [english], [own] = read_pgn(moves), read_pgn(moves.translate(letters))
    assert (own.error, len(own.moves), own.moves) == (None, 10, english.moves)
