"""What a file says beside its moves is written back, and a result is true of the moves written."""

import io
import json
import random
import re
from pathlib import Path

import chess.pgn
import pytest
from draughts.PDN import PDNReader
from typer.testing import CliRunner

from bonkcade import checkers, gambit
from bonkcade.checkers.rules.record import read_record
from bonkcade.cli import app
from bonkcade.core.arcade.messages import LinkMade, MakeLink, OpenLink
from bonkcade.core.files import notes, sheets
from bonkcade.core.files.text import FileError
from bonkcade.core.files.tokens import MAX_NESTING
from bonkcade.core.study import messages as study
from bonkcade.core.study.review import REVIEW_FORMAT
from tests.board.test_exports import exported
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab

SAMPLES = Path(__file__).parents[1] / "samples"
PGN = (
    "{From the club.} 1. e4 {[%clk 0:03:00]} 1... e5 {[%clk 0:02:58]} 2. Qh5?! $17 "
    "{My usual – try.} (2. Nf3 Nc6 (2... d6 {Solid.} 3. d4) 3. Bb5!) (2. f4) 2... Nc6 *"
)
PDN = (
    "{From the club.} 1. 11-15 {[%clk 0:03:00]} 22-18! {Single Corner.} "
    "(1... 23-19 2. 8-11 (2. 9-14 {Or this.})) 2. 15x22 25x18 *"
)
both = pytest.mark.parametrize(("new_tab", "text"), [(GambitTab, PGN), (CheckersTab, PDN)])


def movetext(text):
    return " ".join(text.partition("\n\n")[2].split())


def written(text):
    chess = sheets.Kind.DRAUGHTS not in (sheet.kind for sheet in sheets.read_sheets(text))
    read = gambit.read_pgn if chess else checkers.read_pdn
    write = gambit.write_pgn if chess else checkers.write_pdn
    return [write(g.start, g.moves, g.header, g.notes, g.preface) for g in read(text)]


def opened(new_tab, text):
    """Without waiting for the analysis."""
    tab = new_tab()
    tab.send(study.OpenText(text), think=False)
    while not tab.screen.panel:
        tab.think()
    return tab


def run(tmp_path, command, text, *options):
    (path := tmp_path / "games.txt").write_text(text, "utf-8")
    return CliRunner().invoke(app, [command, str(path), *options], color=True)


@pytest.mark.parametrize("text", [PGN, PDN])
def test_the_library_writes_back_what_it_read(text):
    assert [*map(movetext, written(text))] == [text]


@both
def test_an_export_keeps_the_notes_after_a_reload_too(new_tab, text):
    tab = opened(new_tab, text)
    assert movetext(exported(tab).text) == text
    assert movetext(exported(tab.reload()).text) == text


@both
def test_a_link_leaves_them_out(new_tab, text):
    sender, receiver = opened(new_tab, text), new_tab()
    sender.send(MakeLink(), think=False)
    receiver.send(OpenLink(sender.seen(LinkMade)[-1].fragment), think=False)
    assert re.fullmatch(r"1\. \S+ \S+ 2\. \S+ \S+ \*", movetext(exported(receiver).text))


@pytest.mark.parametrize("version", [1, 2])
def test_every_version_of_a_stored_review_opens(version):
    tab = GambitTab()
    stored = (SAMPLES / f"board-review-v{version}.json").read_text("utf-8")
    tab.tab_stored["tab/review"] = stored
    assert json.loads(stored)["version"] == version <= REVIEW_FORMAT.version
    assert movetext(exported(tab.reload()).text) == [PGN, "1. e4 e5 2. Qh5 Nc6 *"][version == 1]


@pytest.mark.parametrize("text", [PGN, PDN])
def test_a_review_adds_to_the_notes_and_a_second_adds_nothing(tmp_path, text):
    once = run(tmp_path, "review", text).stdout
    coached = r" \{(?:Inaccuracy|Mistake|Blunder)\.[^}]*\} \([^)]*\)|[!?]"
    assert re.sub(coached, "", movetext(once)) == re.sub(coached, "", text)
    assert run(tmp_path, "review", once).stdout == once


def test_the_coach_speaks_first_and_leaves_the_file_s_own_mark(tmp_path):
    printed = run(tmp_path, "review", "1. f3 e5 2. g4!? $19 {Brave.} (2. a3) Qh4#").stdout
    assert re.search(
        r"2\. g4!\? \$19 \{Blunder\.[^}]+\} \([^)]+\) \{Brave\.\} \(2\. a3\)", movetext(printed)
    )


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("1. e4 ; Best.\ne5 % Solid.\n2. d4", "1. e4 {Best.} 1... e5 {Solid.} 2. d4 *"),
        ("1. e4 {a {b} c}{}  e5", "1. e4 {a (b) c} 1... e5 *"),
        ("1. e4 [%clk 0:03:00] e5‼±", "1. e4 {[%clk 0:03:00]} 1... e5!! $16 *"),
        ("1. e4 {Hm.} $1 e5", "1. e4 $1 {Hm.} 1... e5 *"),
        ("1. e4 e5 1-0 {On time.}", "1. e4 e5 {On time.} 1-0"),
        ("1. e4 e5 White resigned", "1. e4 e5 {White resigned} *"),
        ("1. e4\nA quiet start.\n1... e5", "1. e4 {A quiet start.} 1... e5 *"),
        ("Ann (1850) - Bo\n1. e4", "1. e4 *"),
        ("1. e2 - e4 e7 - e5 {A} 2. d2 - d4 {B}", "1. e4 e5 {A} 2. d4 {B} *"),
        ('[White "Ann"] {No moves.} *', "{No moves.} *"),
        ("1. Sf3 (1. Sc3 d5 2. e4 de) d5", "1. Nf3 (1. Nc3 d5 2. e4 dxe4) 1... d5 *"),
        ("1. c3-d4 (a3-b4 b6-a5) f6-e5", "1. 11-15 (1. 12-16 24-20) 22-18 *"),
        ("1. e4 (**1.** **d4** {A} 1… d5 {B})", "1. e4 (1. d4 {A} 1... d5 {B}) *"),
        ("1. e4 ({Or} 1. d4 1-0)", "1. e4 ({Or} 1. d4 {1-0}) *"),
        ("1. e4 (my best move) e5 (Ke7 {x})", "1. e4 {(my best move)} 1... e5 {(Ke7 (x))} *"),
        ("1. e4 (1. d4 (1. d5))", "1. e4 (1. d4 {(1. d5)}) *"),
    ],
)
def test_notes_are_written_as_every_reader_takes_them(typed, kept):
    assert [*map(movetext, written(typed))] == [kept]


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("1. e4 {A}\n\n1. d4 {B}", "1. e4 {A} *", "1. d4 {B} *"),
        ('1. e4 * {A}\n\n{B}\n[White "Bo"] 1. d4', "1. e4 {A} *", "{B} 1. d4 *"),
        ("e4 e5 {A} d4\n\nd4 d5 {B} c4", "1. e4 e5 {A} 2. d4 *", "1. d4 d5 {B} 2. c4 *"),
        ("1. 9-13 {A} 0-0 1. 9-14 {B} 22-18", "1. 9-13 {A} *", "1. 9-14 {B} 22-18 *"),
    ],
)
def test_each_game_keeps_its_own(text, first, second):
    assert [*map(movetext, written(text))] == [first, second]


def test_variations_past_the_limit_become_comments(monkeypatch):
    monkeypatch.setattr(notes, "MAX_VARIATION_PLIES", 2)
    [text] = written("1. e4 (1. d4 d5) (1. c4)")
    assert movetext(text) == "1. e4 (1. d4 d5) {(1. c4)} *"


def test_variations_as_deep_as_the_limit_are_kept():
    text = f"1. e4{' (1. d4' * MAX_NESTING}{')' * MAX_NESTING} *"
    assert [*map(movetext, written(text))] == [text]


@pytest.mark.parametrize("seed", range(5))
def test_python_chess_reads_a_random_tree_back_as_it_wrote_it(seed):
    dice, nodes = random.Random(seed), [chess.pgn.Game()]
    for count in range(60):
        node = dice.choice(nodes[-4:])
        move = dice.choice(sorted(node.board().legal_moves, key=str))
        words = f"{'so ' * dice.randrange(9)}[%clk 0:00:{count:02}]"
        nodes.append(node.add_variation(move, comment=words, nags=dice.sample(range(1, 20), 1)))
    [text] = written(str(nodes[0]))
    assert str(chess.pgn.read_game(io.StringIO(text))).split() == str(nodes[0]).split()


def test_pydraughts_reads_the_moves_among_the_notes():
    [theirs] = PDNReader(pdn_text=written(PDN.replace("!", ""))[0]).games
    assert theirs.moves == ["11-15", "22-18", "15x22", "25x18"]


@pytest.mark.parametrize("words", range(20, 40))
def test_a_line_breaks_neither_inside_a_command_nor_before_what_looks_like_a_tag(words):
    [text] = written(
        f'1. e4 {{{"a " * words}[%clk 0:03:00] [Event "x"] %a >b [%cal Ge2e4, Rd2d4]}}'
    )
    lines = text.partition("\n\n")[2].splitlines()
    assert not any(line.startswith(("[", "%", ">")) for line in lines)
    assert "[%clk 0:03:00]" in text
    assert "[%cal Ge2e4, Rd2d4]" in text


@pytest.mark.parametrize(
    ("new_tab", "moves"),
    [(GambitTab, "1. e4 {A} e5 2. Ke3 {B}"), (CheckersTab, "1. 9-13 {A} 22-18 2. 1-9 {B}")],
)
def test_a_game_that_is_cut_short_says_so_and_has_no_result(tmp_path, new_tab, moves):
    text = f'[Result "1-0"] [Termination "Normal"] [PlyCount "41"] {moves} 1-0'
    page = exported(opened(new_tab, text)).text
    for file in (page, run(tmp_path, "review", text).stdout, *written(text)):
        assert '[Result "*"]\n[Termination "unterminated"]' in file
        assert ("{A}" in file, "{B}" in file, "PlyCount" in file) == (True, False, False)
        assert re.search(r"\{The game stops early: move 2\..* given as 1-0\.\} \*$", movetext(file))


def test_so_does_a_record_with_powers():
    record = json.loads((SAMPLES / "checkers-record-v2.json").read_text("utf-8"))
    record["data"]["tags"]["Result"] = "1-0"
    record["data"]["deeds"].append("1-32")
    header = read_record(json.dumps(record)).header
    assert (header["Result"], header["Termination"]) == ("*", "unterminated")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("1. f3 e5 2. g4 Qh4#", "0-1"),
        ('[Result "*"] 1. f3 e5 2. g4 Qh4 *', "0-1"),
        ('[Result "1-0"] 1. f3 e5 2. g4 Qh4', "1-0"),
        ("1. f3 e5 2. g4 Qh4 3. a3 1-0", "0-1"),
        ('[FEN "k7/2K5/8/1P6/8/8/8/8 w"] 1. b6', "1/2-1/2"),
        ('[FEN "k7/7R/8/8/8/8/8/K7 w - - 99 80"] 1. Rh6', "*"),
        ('[Variant "Goofy"] [FEN "k6R/8/8/8/8/8/8/K7 w"] 1. Rxa8', "1-0"),
        ('[FEN "B:W18:B14"] 1. 14x23', "1-0"),
        ('[FEN "W:W18:B14"] 1. 18x9', "0-1"),
    ],
)
def test_a_game_that_ends_on_the_board_needs_no_result(text, result):
    assert f'[Result "{result}"]' in written(text)[0]


def test_a_mate_gets_its_result_from_the_writer_and_in_a_review(tmp_path):
    assert gambit.write_pgn(gambit.Position.start(), ["f2f3", "e7e5", "g2g4", "d8h4"]).endswith(
        "0-1\n"
    )
    printed = run(tmp_path, "review", "1. f3 e5 2. g4 Qh4#", "--json").stdout
    assert json.loads(printed)["tags"] == {"Result": "0-1"}


ESCAPES = "A\x1b[2J\x1b]0;title\x07\x9b\x08B"
RECORD = {"tags": {ESCAPES: f"{ESCAPES}\ud800"}, "start": "B:W32:B1", "deeds": ["1-5", ESCAPES]}


@pytest.mark.parametrize("command", ["review", "replay"])
@pytest.mark.parametrize(
    "text",
    [
        f'[White "{ESCAPES}"] [FEN "k7/8/8/8/8/8/8/K7 w"] 1. Kb1 {{{ESCAPES}}}',
        f'[Variant "{ESCAPES}"] 1. e4',
        json.dumps({"format": "checkers-record", "version": 2, "data": RECORD}),
    ],
)
def test_a_file_cannot_command_the_terminal(tmp_path, command, text):
    printed = run(tmp_path, command, text)
    assert "Game 1" in printed.output
    assert printed.output.replace("\n", "").isprintable()


def test_a_name_is_printed_whatever_the_system_s_code_page(tmp_path):
    (path := tmp_path / "game.pgn").write_text(
        '[White "Jiří"] [FEN "k7/8/8/8/8/8/8/K7 w"]', "utf-8"
    )
    printed = CliRunner(charset="cp1252").invoke(app, ["review", str(path)])
    assert "Jiří".encode() in printed.stdout_bytes


@pytest.mark.parametrize("command", ["review", "replay"])
def test_a_file_with_too_many_games_prints_none(tmp_path, monkeypatch, command):
    monkeypatch.setattr(sheets, "MAX_GAMES", 3)
    printed = run(tmp_path, command, "1. e4 *\n" * 4)
    assert (printed.exit_code, printed.stdout) == (1, "")
    assert "more than 3 games" in printed.stderr


@pytest.mark.parametrize("scrap", ["[", "[ ", "[\n"])
def test_a_run_of_brackets_is_passed_in_one_step(scrap):
    scan = sheets.scan(scrap * 1_000_000)
    assert next(scan) == 100
    with pytest.raises(FileError, match="no game"):
        next(scan)
