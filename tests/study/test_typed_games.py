"""Games as people type and paste them. Each is read right, or refused with the true cause."""

# ruff: noqa: RUF001 - The look-alike characters are what is being tested.

import random
import re
from itertools import zip_longest

import pytest

from bonkcade import checkers, gambit
from bonkcade.core.files.text import FileError

CHESS = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6"
NUMBERS = "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25 4. 4-8 25-22"
COORDINATES = "1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. b2-c3 h8-g7 4. a1-b2 g7-f6"
ITALIAN = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6"
SINGLE_CORNER = "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22"


def games(read, text):
    """Through bytes, as a file is."""
    return [(" ".join(map(str, game.moves)), game.error) for game in read(text.encode())]


class Typed:
    def __init__(self, read, text, moves):
        self.read, self.text, self.moves = read, text, moves
        self.plies = [word for word in text.split() if not word.endswith(".")]

    def rows(self, pattern, between="\n"):
        """The pattern places a move's number `n`, and its two halves `a` and `b`."""
        pairs = zip(self.plies[::2], self.plies[1::2], strict=True)
        return between.join(pattern.format(n=n, a=a, b=b) for n, (a, b) in enumerate(pairs, 1))

    def filled(self, pattern):
        """The pattern places the whole `game`, or its plies by their index."""
        return pattern.format(*self.plies, game=self.text)

    def misread(self, texts, count=1):
        found = {text: games(self.read, text) for text in texts}
        return {text: got for text, got in found.items() if got != [(self.moves, None)] * count}


@pytest.fixture(params=["chess", "numbers", "coordinates"])
def typed(request):
    return {
        "chess": Typed(gambit.read_pgn, CHESS, ITALIAN),
        "numbers": Typed(checkers.read_pdn, NUMBERS, SINGLE_CORNER),
        "coordinates": Typed(checkers.read_pdn, COORDINATES, SINGLE_CORNER),
    }[request.param]


def test_any_dash_will_do(typed):
    dashes = [*"‐‑‒–—―−﹘﹣－⁃˗➖⸺", "--"]
    assert not typed.misread(f"{typed.text} 1-0".replace("-", dash) for dash in dashes)


def test_invisible_characters_and_odd_spaces_change_nothing(typed):
    unseen = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\u202a\u202c\u2066\u2069\ufe0f"
    tagged = f'[White "Ann"]\n{typed.text}'
    assert list(typed.read("\u200b".join(tagged))) == list(typed.read(tagged))
    assert not typed.misread(mark + tagged.replace("-", f"{mark}-{mark}") for mark in unseen)
    assert not typed.misread(tagged.replace(" ", gap) for gap in "\xa0\u2009\u202f\u3000\u2028\t")


def test_any_letter_case_will_do(typed):
    assert not typed.misread([typed.text.lower(), typed.text.upper(), typed.text.title()])


def test_signs_may_be_glued_to_moves(typed):
    signs = [*"±∓=∞⩲⩱□→↑‼⁉²†", "+-", "-+", "+/-", "=/+", "+=", "!?", "(!)", "$14", "+−", "+0.3"]
    assert not typed.misread(typed.rows(f"{{n}}. {{a}}{sign} {{b}}{sign}", " ") for sign in signs)


@pytest.mark.parametrize(
    "row",
    [
        *("{n}) {a} {b}", "{n} {a} {b}", "{n}.{a} {b}", "{n}: {a}, {b}", "{n}. {a} - {b}"),
        *("{n} - {a} {b}", "{a} {b}", "{n}. {a}\n{n}... {b}", "{n}. {a}\n{n}. … {b}"),
        *("{n}. {a} {n}. {b}", "{n}. White: {a} Black: {b}", "{n}.\n{a}\n{b}", "{n}\n{a}\n{b}"),
        # Chat.
        *("> {n}. {a} {b}", ">> {n}. {a} {b}", "{n}. **{a}** {b}", "**{n}. {a} {b}**"),
        *("{n}. *{a}* _{b}_", "__{n}.__ `{a}` `{b}`", "* {n}. {a} {b}", "- {n}. {a} {b}"),
        *("{n}\\. {a} {b}", "<b>{n}.</b> {a} {b}<br>", "{n}. ~~{b}~~ {a} {b}", "* {a} {b}"),
        "[10:3{n}] Ann: {n}. {a} {b}",
        # Times and evaluations.
        *("{n}.\n{a}\n{b}\n0.4s\n12.0s", "{n}. {a} 0:05 {b} 1:59:58", "{n}. {a} +0.3 {b} -1.25"),
        *("{n}. {a} (0:05) {b} [0:07]", "{n}. {a} 3s {b} 1m 5s", "{n}\n{a}\n0.2\n{b}\n−0.1"),
        *("{n}. {a} +0.25/18 {b} #-3", "{n}. {a} [%clk 0:03:00] {b} 95%", "{n}. {a} {b} 1.0 1.1"),
        *("{n}. {a} +0,3 {b} 1,5 s", "{n}. {a} 2:45 {b} 9:58"),
        # Spreadsheets.
        *(
            "{n},{a},{b}",
            "{n};{a};{b}",
            "{n}\t{a}\t{b}",
            '"{n}","{a}","{b}"',
            "| {n} | {a} | {b} |",
        ),
        *("{a},{b}", '"{n}";"{a}";"{b}"', "{n},{a},{b},0.3,,", ";{n};{a};{b}"),
        *("{n},{a},{b},a fair move", "{n},White,{a}\n{n},Black,{b}", "{n}. {a}; {b}"),
    ],
)
def test_moves_may_be_laid_out_in_many_ways(typed, row):
    rows = typed.rows(row)
    assert not typed.misread([rows, f"Move,White,Black\n{rows}\n", f'[White "Ann"]\n\n{rows}\n*'])


def test_semicolons_may_stand_between_moves(typed):
    texts = [
        typed.rows(row, between)
        for row in ("{n}. {a} {b}", "{n}. {a}; {b}", "{a} {b}")
        for between in ("; ", ";", " ; ", ";\n")
    ]
    two_a_line = typed.filled("1. {0} {1}; 2. {2} {3}\n3. {4} {5}; 4. {6} {7} Draw agreed")
    assert not typed.misread(
        [*texts, texts[0].upper(), two_a_line, f'[White "Ann"]\n{texts[0]} 1-0']
    )


@pytest.mark.parametrize(
    "text",
    [
        # Titles.
        "Club night, round 1.\nAnn Lee v Bo Tran\n{game}",
        "Round 1. Board 2. 2024-03-09 10:30\n\n{game}",
        "09.03.2024\n9-3-2024\n12-15 March\n1. 3. 2024\n{game}",
        "Ann (1850) - Bo (1-0 up) 1-0\n{game}",
        "Why I play 1. {0} in B2, on A4 paper\n{game}",
        "1. {0} for beginners\n{game}",
        "Opening: 1. {0} {1}\n{game}",
        "My line {0} {1} {2} {3}\n{game}",
        "The 1.{0} {1} lines\n{game}",
        "1. FC Köln v U12 team\nC50\n{game}",
        "# Game 1 :(\n{game}",
        "Ann's 1.{0} win, 1-0\n{game}",
        "[Blitz game] score 0-0; 3+2\n{game}",
        "Here is my game: {game}",
        "From https://example.org/game/e4e5?x=1%202\n{game}",
        "Board a1, rd1\n{0} {1} {2} {3} {4} {5} {6} {7}",
        "My game: {0} {1} {2} {3} {4} {5} {6} {7}",
        '[White "Ann"]\n\nRound 1.\n{game}',
        # Closing words.
        "{game} Draw agreed",
        "{game} resigns",
        "{game} phew",
        "\x1b[1;32m{game}\x1b[0m",
        "{game} 5. Resigns",
        "{game} and White lost on time.",
        "{game}, Black resigned in view of {0}",
        "{game}\n\nWhat do you think? I regret 2. {2}.",
        "{game}\nPlayed on 9-3-2024 at 7pm, in room 12",
        "{game}\nU12 final, notes by\nB. Tran",
        "{game} -- a fine game",
        "{game}\nWhite resigned, as {0} {1} was coming.",
        "{game} 1-0\nI always lose to 1. {0} these days.\n2-1",
        "{game} ½ - ½",
        "{game} 1:0 (time)",
        "{game} [Draw agreed]",
        "{game}\n5.\n6.\n",
        # Marks around the whole.
        "```\n{game}\n```",
        '```pgn\n[White "Ann"]\n\n{game} *\n```',
        '> [White "Ann"]\n> [Black "Bo"]\n>\n> {game} **1-0**',
        "`{game}`",
        "*{game}*",
        '"{game}"',
        "[pgn]{game}[/pgn]",
        # Comments.
        "1. {0} {{best {{so {{they}} say}} by test}} {1} 2. {2} {3} 3. {4} {5} 4. {6} {7}",
        "1. {0} {{a lone {{ here}} {1} {{ok}} 2. {2} {3} 3. {4} {5} 4. {6} {7}",
        "1. {0} {1} ; 2. {4} {5}\n2. {2} ; {5}\n2... {3} 3. {4} {5} ; {2}\n4. {6} {7} ; a) fine",
        "1. {0} {1}; 2. {4} is possible\n; 2. {4}\n2. {2} {3} 3. {4} {5} 4. {6} {7} ; {0} was best",
        '% A\n[White % B\n "Ann"] % C\n1. {0}% D\n{1} % 2. {4}\n2. {2} {3} 3. {4} {5} 4. {6} {7}',
        '[White "A"] 1. {0} {1} ; 1-0 soon\n2. {2} {3} ; or {4}; {6}\n3. {4} {5} 4. {6} {7} *',
        '[\nWhite\n"Ann\nLee"\n]\n{game}',
        # Prose that the next number vouches for, and a slip in a number.
        "1.{0} {1} 2.{2} {3} 3.{4}\nA quiet start.\n3...{5} 4.{6} {7}",
        "1.{0} {1} 2.{2} {3}\nNot 3.{6} here, as {7} follows.\n3.{4} {5} 4.{6} {7}",
        "1.{0} {1} 2.{2} {3}\n3.{6} would be early.\n3.{4} {5} 4.{6} {7}",
        "1.{0} is best by test. 1...{1} 2.{2} {3} 3.{4} {5} 4.{6} {7}",
        "1. {0} 35 {1} 47 2. {2} 61 {3} 40 3. {4} {5} 4. {6} {7}",
        "1.&nbsp;{0} {1} 2.&nbsp;{2} {3} 3.&nbsp;{4} {5} 4.&nbsp;{6} {7}",
        "1. {0} {1} 2. {2} {3} 2. {4} {5} 4. {6} {7}",
        "1. {0} 2. {1} 3. {2} 4. {3} 5. {4} 6. {5} 7. {6} 8. {7}",
    ],
)
def test_what_surrounds_the_moves_is_passed_over(typed, text):
    assert not typed.misread([typed.filled(text)])


def test_untagged_games_may_follow_each_other(typed):
    between = ["\n", "\n\n", " ", " 1-0 ", " *\n", "\n---\n", " Draw\n\nGame 2, board d4\n", "; "]
    assert not typed.misread((typed.text + each + typed.text for each in between), count=2)
    bare, labelled = typed.rows("{n} {a} {b}"), f"Game 1: {typed.text}\nGame 2: {typed.text}"
    paragraphs = "\n\n".join([" ".join(typed.plies)] * 2)
    assert not typed.misread([f"{bare}\n{bare}", labelled, paragraphs], count=2)


@pytest.mark.parametrize(
    "heading", ["Game {}\n", "Game {}: ", "Game {} ", "\n## Round {}\n\n", "Ann v Bo, day {}\n"]
)
@pytest.mark.parametrize("result", ["", " 1-0"])
@pytest.mark.parametrize(
    ("read", "text", "moves"),
    [
        (gambit.read_pgn, re.sub(r"\d\. ", "", CHESS), ITALIAN),
        (checkers.read_pdn, SINGLE_CORNER, SINGLE_CORNER),
        (checkers.read_pdn, re.sub(r"\d\. ", "", COORDINATES), SINGLE_CORNER),
    ],
    ids=["chess", "numbers", "coordinates"],
)
def test_a_heading_parts_games_that_have_no_numbers(read, text, moves, result, heading):
    both = "\n".join(heading.format(number) + text + result for number in (1, 2))
    assert games(read, both) == [(moves, None)] * 2


@pytest.mark.parametrize("mark", ["N", "!N", "!?N", " N", " D", " TN", " N D", "$14", " ±", " 😀"])
@pytest.mark.parametrize("row", ["{n}. {a}@ {b}", "{n}. {a} {b}@", "{a}@ {b}"])
def test_a_novelty_or_a_diagram_may_be_marked(typed, row, mark):
    text = typed.rows(row, " ").replace("@", mark)
    assert not typed.misread([text, f'[White "Ann"]\n\n{text} *'])


@pytest.mark.parametrize(
    ("text", "last"),
    [
        *(
            (f"1. e4 e5 2. Nf3 Nc6 3. Bb5{mark} a6 4. Ba4", "b5a4")
            for mark in ("N", "!N", " N", " D", " 🐴")
        ),
        ("1. e4 e5 2. Nf3 D f6", "f7f6"),
        ("1.e4 -d5 2.Nc3 :e4", "d5e4"),
        ("1. e4 e5 2. Nf3 N c6 3. d4 c5", "c6c5"),
        ("1. e4 e5 2. Nf3 N c6 3. d4 Nxd4", "c6d4"),
        ("1. ♟\ufe0fe4 ♟\ufe0ee5 2. ♘\ufe0ff3 ♞\ufe0ec6", "b8c6"),
    ],
)
def test_the_rules_tell_a_mark_from_a_piece(text, last):
    [(moves, error)] = games(gambit.read_pgn, text)
    assert (moves.split()[-1], error) == (last, None)


@pytest.mark.parametrize("symbol", [*"¤¥§†„□?@\ufffd\uf0a4🐴", "??", "¤ ", "🐴 "])
@pytest.mark.parametrize(
    ("text", "kept"),
    [
        *(("1. e4 e5 2. {}f3 d6", 2), ("1.e4 e5 2.{}f3N", 2), ("1. e4 {}c6 2. d4", 1)),
        *(("{}f3 d5 g3", 0), ("e4 d5 Nc3 a6 {}xd5", 4), ("1. d4 d5 2. Nf3 a6 3. {}bd2", 4)),
    ],
)
def test_a_symbol_that_may_be_a_piece_stops_the_game(text, kept, symbol):
    [(moves, error)] = games(gambit.read_pgn, text.format(symbol))
    name = "U+F0A4" if symbol == "\uf0a4" else f'"{symbol.strip()}"'
    assert len(moves.split()) == kept
    assert f"has the symbol {name}" in error


def test_a_move_of_checkers_may_name_its_note():
    assert games(checkers.read_pdn, "11-15 23-19A 8-11-B 22-17") == [
        ("11-15 23-19 8-11 22-17", None)
    ]


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("{game} (1-0)", ["1-0"]),
        ("{game} [0–1]", ["0-1"]),
        ('[White "Ann"] {game} (½-½, agreed)', ["1/2-1/2"]),
        ('[Result "½–½"] {game}', ["1/2-1/2"]),
        ("{game} (1-0)\n{game} (0-1)", ["1-0", "0-1"]),
        ("1. {0} (1-0) {1} (0-1 soon) 2. {2} {3} (1-0) {{!}} 3. {4} {5} 4. {6} {7}", [None]),
    ],
)
def test_a_result_may_be_written_in_many_ways(typed, text, results):
    found = [
        (len(g.moves), g.error, g.header.get("Result")) for g in typed.read(typed.filled(text))
    ]
    assert found == [(8, None, result) for result in results]


@pytest.mark.parametrize("text", [NUMBERS, COORDINATES, SINGLE_CORNER])
def test_a_double_forfeit_ends_a_game_of_checkers(text):
    found = checkers.read_pdn(f"{text} 0-0 {text} 0–0\n{text}")
    ends = [(len(game.moves), game.error, game.header.get("Result")) for game in found]
    assert ends == [(8, None, "0-0"), (8, None, "0-0"), (8, None, None)]


@pytest.mark.parametrize(
    ("text", "kept", "cause"),
    [
        ("1. {0} {1} 3. {4} {5}", 2, 'move 2. is due, but "3. '),
        ("1. {0} {1} 2. {2} 3. {3} 4. {4}", 3, "missing"),
        ("12. {0} {1} 13. {2}", 0, "no FEN"),
        ("1. {0} {1} and then {2} {3}", 2, "text between moves"),
        ("1. {0} {1}\nThen came {2}.", 2, "text between moves"),
        ("1. {0} {1}\nThen 2. {2} {3} followed.", 2, "text between moves"),
        ("1. {0} {1} 2. {2} wins a piece 2... {3} 3. {4}", 3, "text between moves"),
        ("1. {0} {1}\n{2} is next", 2, 'is followed by "is", so it may be only a remark'),
        ("{0} {1}\nPage 2\n{2}", 2, '"Page" is not a move'),
        ("{0} {1}\nPage 2\n{2} {3} {4} {5}", 2, '"Page" is not a move'),
        ("{0} {1} {2} {3}\nPage 2.\n{4} {5}", 4, '"Page" is not a move'),
        ("{0} {1} {2} {3}\nPage 2: {4} {5}", 4, '"Page" is not a move'),
        ("{0} {1} {2} {3}\nI regret 2. {2}.\n{4} {5}", 4, "text between moves"),
        ("{0} {1} {2} {3}\nNot {0} again\nbut {4}", 4, "text between moves"),
        ("{game}\nAnother\n2. {2} {3}", 8, "text between moves"),
        ("{game} White resigned\nSpiel 2\n{0} {1}", 8, "text between moves"),
        ("{game} White resigned. Next one: {0} {1}", 8, "text between moves"),
        ("1. {0} {1} resigns 2. {2} {3}", 2, '"resigns" is not a move'),
        ("1. {0} {1} 2. oops {3}", 2, '"oops" is not a move'),
        ("1. oops {1} 2. {2}", 0, '"oops" is not a move'),
        ("1. {0} {1} 2. {2} Nff", 3, '"Nff" is not a move'),
        ("1. {0} {1} 2. Nf9", 2, '"Nf9" is not a move'),
        ("1. {0} {1} 2. 7163", 2, "is a number"),
        ("1. {0} {{oops {1} 2. {2} {{good}} {3}", 1, "never closed"),
        ("1. {0} 35 {1} 12", 1, "times or evaluations"),
        ("1. {0} {1} ; 2. {2} {3}", 2, "semicolon"),
        ("1. {0} {1}; 2. {2} came next", 2, "semicolon"),
        ("Move,White,Black,Best\n1,{0},{1},{2}\n2,{2},{3},{4}", 3, "spreadsheet"),
        ("Game,Move,White,Black\n7,1,{0},{1}\n7,2,{2},{3}\n7,4,{4},{5}", 4, "spreadsheet"),
        ("1. {0} {1} 2. " + "11-" * 50_000, 2, "too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_doubt_stops_a_game_and_is_named(typed, text, kept, cause):
    [(moves, error)] = games(typed.read, typed.filled(text))
    assert moves.split() == typed.moves.split()[:kept]
    assert cause in error


@pytest.mark.parametrize(
    "mark", ["ep", " ep", " e.p.", "e.p.", " (e.p.)", " EP", " E.P.", " e. p."]
)
def test_en_passant_may_be_marked(mark):
    text = f"1. e4 a6 2. e5 d5 3. exd6{mark} Qxd6"
    assert games(gambit.read_pgn, text) == [("e2e4 a7a6 e4e5 d7d5 e5d6 d8d6", None)]


@pytest.mark.parametrize(
    "letters",
    [
        *("K D T L S", "K D T L P", "R D T F C", "R D T A C", "K H W G S", "K D V S J"),
        *("K V B F H", "Кр Ф Л С К", "Kp Ф Л C K", "♔ ♕ ♖ ♗ ♘"),
    ],
)
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_other_languages_piece_letters_are_read(letters, case):
    english = f"{CHESS} 5. Re1 Qe7 6. Kf1 d5 7. exd5 Kf8 8. dxc6 Rg8 9. cxb7 Qd8 10. bxa8=Q"
    local = dict(zip("KQRBN", letters.split(), strict=True))
    text = case(re.sub("[KQRBN]", lambda letter: local[letter[0]], english))
    [(moves, error)] = games(gambit.read_pgn, text)
    assert (moves, error) == (games(gambit.read_pgn, english)[0][0], None)
    assert moves.endswith("b7a8q")


BOTH_TAKE = "1. e4 e5 2. b4 Nf6 3. b5 d6 4. Bc4 Be7 5. Bd5 c6 6. {}"


@pytest.mark.parametrize(
    ("text", "last", "error"),
    [
        (BOTH_TAKE.format("bxc6"), "b5c6", None),
        (BOTH_TAKE.format("Bxc6"), "d5c6", None),
        (BOTH_TAKE.format("bxc6").lower(), "c7c6", "move 6. bxc6 could be more than one move"),
        (BOTH_TAKE.format("bxc6").upper(), "c7c6", "move 6. BXC6 could be more than one move"),
        (BOTH_TAKE.format("bxc6 nxd5").lower(), "f6d5", None),
        ("1. e4 e5 2. Nf3 Nc6 3. bb5 a6 4. bxc6", "b5c6", None),
        ("1. E4 D5 2. Exd5 C6 3. Dxc6 Bxc6", "b7c6", None),
        ("1. e2 - e4 e7 - e5 2. Ng1 - f3", "g1f3", None),
        ("1. Pe4 Pe5", "e7e5", None),
    ],
)
def test_a_letter_that_could_be_a_piece_or_a_file_is_settled_by_the_rules(text, last, error):
    [(moves, found)] = games(gambit.read_pgn, text)
    assert (moves.split()[-1], found) == (last, error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 2. Pf3 Pc6", "one game in English and another in Dutch"),
        ("1. e4 e5 2. Re2 Re7", "If R is the king's letter"),
        ("1. e4 e5 2. Nf3 Sc6", "language isn't clear"),
        ("1. e4 e5 2. Zh5", "no piece in a language that is read"),
        ("1. e4 e5 2. N f3", "letter on its own"),
        ("1. P-K4 P-K4", "descriptive notation"),
        ("1.e4e52.Nf3Nc6", "run together"),
        ("1.e4e5 2.Nf3Nc6", "move 1. e4e5 is two moves run together"),
        ("1.e4 e5 2.Nf3d6", "move 2. Nf3d6 is two moves run together"),
        ("1. e4 e5 2. Nf3 N c6", "N c6 could be more than one move"),
        ("1. e4 e5 2. d3 D f6", "D f6 could be more than one move"),
        ('[FEN "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1"]', "Chess960"),
        ("bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1", "Chess960"),
        ('[FEN "4k3/8/8/8/8/8/8/1R3KR1 w KQ - 0 1"] 1. O-O-O', "Chess960"),
        ('[FEN "k7/8/8/8/8/8/8/4K1R1 w K - 0 1"] 1. e1g1', "Chess960"),
        (COORDINATES, "it is draughts"),
    ],
)
def test_chess_that_cant_be_read_for_sure_is_refused(text, cause):
    [(_, error)] = games(gambit.read_pgn, text)
    assert cause in error


def test_shredder_rights_are_read_where_they_mean_the_usual():
    text = '[FEN "r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1"] 1. O-O O-O-O'
    assert games(gambit.read_pgn, text) == [("e1g1 e8c8", None)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[Variant "Russian"] 1. c3-d4', "it is Russian draughts"),
        ("Русские шашки\n1. c3-d4", "it is Russian draughts"),
        ("W:Wc3,e3:Bf6", "it looks like Russian draughts, as its FEN has W's men nearer"),
        ("Russian draughts\nB:Wa7,c7:Bc3,e3", "it is Russian draughts"),
        ("B:Wa7:Bc4", "c4, a light square"),
        ("1. 11-1523-19", "run together"),
        ("1. cd4 fg5", "Russian draughts"),
        (
            "1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. e3-d4 e5:c3 4. b2:d4 d6-c5 5. a3-b4 c5:e3 6. f2:d4 "
            "b6-a5 7. d4-c5 a5:c3 8. d2:b4 c7-b6 9. b4-a5 b6:d4 10. c1-d2 h8-g7 11. d2-c3 d4:b2 "
            "12. a1:c3 h6-g5 13. g3-f4 g5:e3 14. c3-d4 e3:c5",
            "14... e3:c5 is a move of Russian",
        ),
        ('[FEN "B:W11,32:B15"] 1. d4:f2', "is not a legal move"),
        ('[FEN "B:W11,32:B15"] 1. d4:b2', "is a move of Russian draughts"),
        ('[FEN "B:W32:BK4"] 1. a1-e5', "is a move of Russian draughts"),
        ('[Variant "American pool checkers"] 1. 11-15', "pool checkers, not"),
        ("1. C3–D4 F6–E5 2. G3–H4", "move 2. G3-H4 is not legal, as D4xF6 captures"),
        ("1. c3d4 f6e5 2. g3h4", "as d4xf6 captures"),
        ("1. c3-c4", "c4, a light square"),
        ("1. 9-13 22-18 10:15", "If it is a time"),
    ],
)
def test_checkers_that_cant_be_read_is_refused_in_its_own_notation(text, cause):
    [(_, error)] = games(checkers.read_pdn, text)
    assert cause in error


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("row", ["{}. {} {}; ", "{};{};{}\n", "{} **{}**± {} 0.3\n"])
def test_a_random_game_is_read_right_or_says_why_not(case, row):
    dice, position, played, written = random.Random(row), gambit.Position.start(), [], []
    while len(played) < 80 and (legal := position.legal_moves()):
        played.append(dice.choice(legal))
        written.append(case(position.san(played[-1])))
        position = position.play(played[-1])
    pairs = zip_longest(written[::2], written[1::2], fillvalue="")
    [game] = gambit.read_pgn("".join(row.format(n, *pair) for n, pair in enumerate(pairs, 1)))
    assert list(game.moves) == (played[: len(game.moves)] if game.error else played)
    assert not game.error or (case is not str and "more than one move" in game.error)


ROOK_ENDING = "6k1/5ppp/8/8/8/8/8/R3K3 w Q -"


@pytest.mark.parametrize(
    ("text", "counters", "plies"),
    [
        ('{} bm Ra8#; id "one";', "0 1", 0),
        ("{} bm Ra8#", "0 1", 0),
        ('{} hmvc 3; fmvn 40; c0 "1. e4 (1-0";', "3 40", 0),
        ("{} 2 9 ;D1 20 ;D2 400", "2 9", 0),
        ("White to play: `{} 0 9` Good luck!", "0 9", 0),
        ("{} 0 9 9. Ra8#", "0 9", 1),
        ('[White "Ann"]\nFEN: **{} 0 9**\n9. Ra8#', "0 9", 1),
    ],
)
def test_a_position_needs_no_tag(text, counters, plies):
    for dash in "-–":
        once = text.format(ROOK_ENDING.replace("-", dash))
        found = [(g.start.fen(), len(g.moves), g.error) for g in gambit.read_pgn(f"{once}\n{once}")]
        assert found == [(f"{ROOK_ENDING} {counters}", plies, None)] * 2


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("{0}", "w"),
        ("Black to move\n{0}", "b"),
        ("Puzzle 3 (black to play and win):\n\n{0}", "b"),
        ("{0} Black to move", "b"),
        ("{0} (Black’s turn)", "b"),
        ("{0}\nBlack to move", "b"),
        ("{0}\n9... Kf8", "b"),
        ('[FEN "{0}"] 9... Kf8', "b"),
        ("Black to move\n{0}\nWhite to move\n{0}\nBlack to move\n{0}\n{0}", "bwbw"),
        ("{0}\nBlack to move\n{0}\nWhite to move\n{0}\nBlack to move", "bwb"),
        ("{0}\n\nBlack to move\n{0}", "wb"),
    ],
)
def test_words_say_whose_move_it_is_on_a_board_alone(text, turns):
    found = gambit.read_pgn(text.format(ROOK_ENDING.split()[0]))
    assert [(g.start.fen().split()[1], g.error) for g in found] == [(turn, None) for turn in turns]


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("B:Wa7,c7:Bc3,e3", "B:W27,28:B10,11"),
        ('[FEN "b: Bc3, Kb2: WA7, C7"]', "B:W27,28:BK8,11"),
        ("W:WKa1:BKb4", "W:WK4:BK16"),
        ('[GameType "21"]\nW:Wc3,e3:Bf6', "W:W10,11:B22"),
    ],
)
def test_a_checkers_position_may_be_in_coordinates(text, fen):
    assert [(game.end.fen(), game.error) for game in checkers.read_pdn(text)] == [(fen, None)]


def test_a_setup_gives_the_start_and_a_later_one_begins_another_game():
    text = '/FEN "B:W32:B1"/ 1. 1-5 (/FEN "B:W9:B1"/ 1-6) /FEN "W:W30:B5"/ 1... 30-26 2. 5-9 *'
    first, second = checkers.read_pdn(text)
    assert (first.end.fen(), second.end.fen(), second.error) == ("W:W32:B5", "W:W26:B9", None)
    assert "setup changes the position" in first.error


@pytest.mark.parametrize(
    "link",
    [
        "https://lichess.org/Xq4kw9Lm",
        "Look: <www.chess.com/game/live/1-0>",
        "lidraughts.org/abcd1234",
        "https://lichess.org/analysis/standard",
        "https://www.chess.com/analysis/game/live/1234567?tab=review",
        "https://www.chess.com/analysis/game/live/1234567/review",
        "[my game](https://example.org/e4_e5)",
    ],
)
def test_a_link_is_refused_with_how_to_get_its_game(typed, link):
    with pytest.raises(FileError, match=r"it is a link.*PGN or PDN"):
        games(typed.read, link)
