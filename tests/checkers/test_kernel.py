"""The compiled search, against the rules and against its own source."""

from array import array

import pytest

from bonkcade.checkers import Position, Side
from bonkcade.checkers.bot.search import NETWORK, Searcher, count_lines, evaluate, set_up
from bonkcade.checkers.kernel import exports
from bonkcade.checkers.kernel.layout import KNOWN_WIN, PLACES, code_of, path_of, place_of
from bonkcade.checkers.kernel.network import INPUTS, UNITS
from bonkcade.core import loader
from bonkcade.core.kernel.layer import FULL, OUTPUT_SHIFT
from bonkcade.core.search import Budget, finish, win_in
from tests.checkers.test_moves import KNOWN, count_leaves, random_positions
from tests.interpreted import Interpreted

FROM_THE_START = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680]
MIDDLEGAME = "B:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12"


def weigh(history, nodes=3000, searcher=None, **options):
    moves = dict.fromkeys(history[-1].legal_moves(), 0)
    return finish((searcher or Searcher()).weigh(history, moves, Budget(nodes), **options))


def test_the_start_position_has_the_published_counts():
    assert [count_lines(Position.start(), depth) for depth in range(1, 10)] == FROM_THE_START


def test_the_counts_equal_the_known_ones():
    for known in KNOWN:
        position = Position.from_fen(known["fen"])
        assert [count_lines(position, depth) for depth in range(1, 6)] == known["perft"], position


@pytest.mark.parametrize("seed", range(10))
def test_the_counts_equal_the_rules_through_a_random_game(seed):
    for position in random_positions(seed):
        assert [count_lines(position, depth) for depth in (1, 2)] == count_leaves(position, 2)


def test_a_move_comes_back_from_its_code():
    for known in KNOWN:
        for move in Position.from_fen(known["fen"]).legal_moves():
            assert path_of(code_of(move.path)) == move.path


@pytest.mark.parametrize("seed", range(3))
def test_every_line_is_legal(seed):
    searcher = Searcher()
    for position in filter(Position.legal_moves, random_positions(seed)):
        for move in weigh([position], 7000, searcher).line:
            assert move in position.legal_moves()
            position = position.after(move)


@pytest.mark.parametrize(
    "fen",
    [MIDDLEGAME, "W:WK26,K22,23:BK7,6,10", "B:WK32,12:BK1,K2"],
    ids=["men", "kings", "solved"],
)
def test_the_source_searches_just_as_what_it_is_compiled_to(fen):
    position, source = (
        Position.from_fen(fen),
        Searcher(kernel=Interpreted(exports, NETWORK=NETWORK)),
    )
    assert weigh([position], 2300, source) == weigh([position], 2300)


def test_the_network_gives_what_its_file_says():
    position = Position.from_fen("W:W18,19,21,K3,30:B1,6,7,K28,12,9")
    numbers = array("b", loader.data(NETWORK))
    rows = [numbers[at : at + UNITS] for at in range(0, len(numbers), UNITS)]
    total, first_output = 0, INPUTS + 1 + 2 * 5
    for outputs, view in zip(rows[first_output:], [Side.BLACK, Side.RED], strict=False):
        inputs = [
            PLACES * (2 * (piece.side is not view) + piece.king)
            + place_of(square if view is Side.RED else 33 - square)
            for square, piece in position.pieces().items()
        ]
        sums = map(sum, zip(*(rows[at] for at in [*inputs, INPUTS]), strict=True))
        total += sum(min(max(s, 0), FULL) ** 2 * w for s, w in zip(sums, outputs, strict=True))
    assert evaluate(position, expert=True) - evaluate(position) == total >> OUTPUT_SHIFT != 0


def test_sums_that_are_carried_from_position_to_position_are_those_worked_out_afresh():
    for position in [*random_positions(0)][:50]:
        engine = set_up(Searcher().engine, [position])
        for move in position.legal_moves():
            after = position.after(move)
            afresh = -evaluate(after, expert=True)
            is_quiet = position.piece_at(move.path[0]).king and not move.captures
            faded = int(afresh * 159 / 160) if is_quiet else afresh
            assert engine.call("glance", code_of(move.path)) == faded


def test_a_win_is_scored_by_its_length():
    verdict = weigh([Position.from_fen("B:W16,23:B8,7,3")], 5000)
    assert verdict.score == win_in(len(verdict.line))


def shuffled(position, plies):
    """A history of this many quiet plies, none of which could come again."""
    filler = Position.from_fen("B:WK29:BK1,K2,K3,K4")
    turns = [position.turn, position.turn.other]
    return [*(filler.with_turn(turns[back % 2]) for back in range(plies, 0, -1)), position]


def test_a_lead_is_worth_nothing_when_forty_quiet_moves_are_nearly_up():
    position = Position.from_fen("B:WK32:BK1,K2,K3,K5")
    assert weigh(shuffled(position, 76)).score == 0
    assert weigh(shuffled(position, 20)).score > 300


def test_only_a_third_time_need_be_a_draw():
    position = Position.from_fen("B:WK19,K23,K27:BK1")
    earlier = position.play("1-5")
    assert weigh([earlier, position]).score == 0
    assert weigh([earlier, position], third_time=True).score < -KNOWN_WIN
    assert weigh([earlier, earlier, position], third_time=True).score == 0
