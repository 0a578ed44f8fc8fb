"""PGN and PDN as people really have them."""

import pytest

from bonkcade import checkers, gambit
from bonkcade.core.files.lines import MAX_PLIES
from bonkcade.core.files.text import MAX_FILE_BYTES, FileError
from bonkcade.core.files.tokens import MAX_NESTING

CLEAN = '[White "Zoë"]\n[Black "Al"]\n\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *\n'
MOVES = "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1g1 e8g8"
# Red can jump from 2 to 18 over 6 and 14, or over 7 and 15.
FORK = "B:W6,7,14,15,30:B2"


def moves(line):
    return " ".join(map(str, line.moves))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, newline):
    saved = CLEAN.replace("\n", newline).encode(encoding)
    assert list(gambit.read_pgn(saved)) == list(gambit.read_pgn(CLEAN))


@pytest.mark.parametrize(
    "text",
    [
        "Round 3, against Bob\n1. e4, e5 2. Nf3+- Nf6 3. Be2 Be7 4. O-O O-O Black resigns. 1 - 0",
        "1.e4 e5 2.Nf3N Nf6 3.Be2 Be7 4.0-0 0-0",
        "1. e2e4 e7-e5 2. Ng1f3 g8f6 3. Bf1-e2 f8e7 4. e1g1 e8h8 ½-½",
        "1 e4 e5 2 ♘f3!? ♞f6 += 3 Be2 $6 Be7 4 O-O O-O 1-0 {White won on time.}",
        "1. e4 {[%clk 0:03:00]} 1... e5 (1... c5 (1... e6 {)} 0-1)) 2. Nf3 ; a) {\nNf6 "
        "\n%skipped\n3. Be2 3... Be7 4. O-O O-O",
        'Games from the club\n\n[White "A "B" C"]\n\n[Black "D"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 '
        "Be7 4. O-O O-O *\nThe end.",
    ],
)
def test_other_spellings_give_the_same_game(text):
    [line] = gambit.read_pgn(text)
    assert (moves(line), line.error) == (MOVES, None)


@pytest.mark.parametrize(
    ("bad", "kept", "cause"),
    [
        ("1. e4 e5 2. Ke3 *", 2, "move 2. Ke3 is not a legal move"),
        ("1. e4 f5 2. Qh5+ a6 *", 3, "move 2... a6 leaves the king in check"),
        ("1. d4 d5 2. Nf3 a6 3. Nd2 *", 4, "move 3. Nd2 could be more than one move"),
        ("1. e4 -- *", 1, "move 1... -- is a pass"),
        ("1. e4 oops *", 1, 'move 1... "oops" is not a move'),
        ("1. e4 { e5 *", 1, "a comment is never closed"),
        ("1. e4 ( e5 *", 1, "a variation is never closed"),
        ("1. e4 " + "(" * (MAX_NESTING + 1), 1, "nest more than 100 deep"),
        ("Nf3 Nf6 Ng1 Ng8 " * 501, MAX_PLIES, "past the limit of 1,000 moves"),
        ('[Variant "Crazyhouse"] 1. e4 *', 0, "it is Crazyhouse"),
        ('[FEN "8/8/8 w"] *', 0, "lists 8 ranks"),
        ("1. 11-15 *", 0, "it is draughts"),
    ],
    ids=range(12),
)
def test_a_bad_game_is_named_with_its_cause_and_spoils_no_other(bad, kept, cause):
    first, broken, last = gambit.read_pgn(f'{CLEAN}\n[Event "Bad"]\n{bad}\n\n{CLEAN}')
    assert (len(broken.moves), first, moves(last)) == (kept, last, MOVES)
    assert cause in broken.error


@pytest.mark.parametrize("quotes", ["“”", "''", ["", ""]])
def test_tags_may_have_other_quotes_or_none(quotes):
    retyped = CLEAN.replace(' "', f" {quotes[0]}").replace('"]', f"{quotes[1]}]")
    assert list(gambit.read_pgn(retyped)) == list(gambit.read_pgn(CLEAN))


@pytest.mark.parametrize("promotion", ["a8=N", "a8N", "a8(N)", "a7a8n"])
def test_a_setup_keeps_only_the_castling_rights_that_it_can(promotion):
    [line] = gambit.read_pgn(f'[FEN "4k3/P7/8/8/8/8/8/4K2R w KQkq - 0 1"] 1. {promotion} (1. Rh2)')
    assert (line.end.fen(), line.error) == ("N3k3/8/8/8/8/8/8/4K2R b K - 0 1", None)


def test_games_with_no_moves_or_no_tags_are_told_apart():
    text = (
        '[Event "A"]\n\n[Event "B"]\n*\n1. e4 1-0 1. d4 d5\n\n1. c4 [Event "C"] {Lost} [Event "D"]'
    )
    assert [len(line.moves) for line in gambit.read_pgn(text)] == [0, 0, 1, 2, 1, 0, 0]
    fens = ["B:W32:B1", "W:W32:B5"]
    assert [line.end.fen() for line in checkers.read_pdn("FEN: " + "\n".join(fens))] == fens


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"Dear diary", "no game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b" " * (MAX_FILE_BYTES + 1), "larger than 20 MB"),
    ],
    ids=range(4),
)
def test_a_whole_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(FileError, match=cause):
        list(gambit.read_pgn(data))


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 25x18",
        "1.11x15 22 - 18! 2.15-22* 25:18Redresigned 0-1",
        '[GameType "21,B,8,8,N1,0"] [FEN "B:W21-32:B1-12."] 1. 11-15 22-18 2. 15x22 25x18 2-0',
        '[FEN "B:W21-32:B1-12:H0:F1"] 1. 11-15 22-18 2. 15x22 25x18 0-0',
    ],
)
def test_checkers_spellings(text):
    [line] = checkers.read_pdn(text)
    assert (moves(line), line.error) == ("11-15 22-18 15x22 25x18", None)


@pytest.mark.parametrize(
    ("rest", "read", "error"),
    [
        ("7-3", "2x9x18 7-3", None),
        ("6-1", "2x11x18 6-1", None),
        ("30-26", "", "move 1. 2x18 could be more than one move"),
    ],
)
def test_a_short_jump_is_settled_by_later_moves(rest, read, error):
    [line] = checkers.read_pdn(f'[FEN "{FORK}"] 1. 2x18 {rest}')
    assert (moves(line), line.error) == (read, error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[GameType "25"] 1. c3-d4', "Russian draughts"),
        ("1. 32-28 18-23 2. 33-29 23x32 3. 37x28", "10×10"),
        ("1. e4", "it is chess"),
        ("1. 11-15 22-18 2. 9-13", "move 2. 9-13 is not legal, as 15x22 captures"),
    ],
)
def test_checkers_refusals(text, cause):
    [line] = checkers.read_pdn(text)
    assert cause in line.error
