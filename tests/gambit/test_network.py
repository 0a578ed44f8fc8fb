import chess
import pytest

from bonkcade.core.weights import PHASES, read_table
from bonkcade.gambit import Position
from bonkcade.gambit.bot import network
from bonkcade.gambit.bot.bitboards import armies

FENS = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w",
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 b",
    "k7/ppp5/8/8/8/QQQQQQQQ/Q7/RRBBNNK1 w",
]


def score(fen, rules="classic"):
    board = Position.from_fen(fen, rules).board
    return network.trained().survey(board, *armies(board))[0]


@pytest.mark.parametrize("fen", FENS)
def test_the_big_integers_agree_with_working_it_out_unit_by_unit(fen):
    rows = read_table(network.NETWORK)
    names = list(rows)
    counter = network.Network(lambda name: 1 << 16 * names.index(name) if name in rows else 0)
    board = Position.from_fen(fen).board
    own, foe = armies(board)
    mover, waiter, turn = counter._muster(board, own, foe)
    sums = []
    for total in (counter.terms(mover, own, waiter) + turn, counter.terms(waiter, foe, mover)):
        counts = {name: total >> 16 * at & 0xFFFF for at, name in enumerate(names)} | {"bias": 1}
        scaled = ([count * v for v in rows[name]] for name, count in counts.items())
        sums.append(list(map(sum, zip(*scaled, strict=True))))
    units, phase, expected = network.UNITS, min(mover.phase + waiter.phase, PHASES), 0
    for unit in range(units):
        ours, theirs = (max(a[unit] + b[units + unit], 0) for a, b in (sums, sums[::-1]))
        expected += (ours - theirs) * (phase if unit % 2 else PHASES - phase)
    assert score(fen) == expected // PHASES // network.SCALE


@pytest.mark.parametrize("fen", FENS)
def test_it_favours_neither_colour(fen):
    assert score(fen) == score(chess.Board(fen).mirror().fen())


def test_a_tiny_king_is_worth_having_and_two_knights_win_only_under_goofy_rules():
    assert score("k7/pp6/8/8/8/3K~4/PP6/K7 w", "goofy") > 150
    two_knights = "7k/8/8/8/8/8/3NN3/6K1 w"
    assert score(two_knights, "goofy") > 100 > score(two_knights) == 0
