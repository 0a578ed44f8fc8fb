"""A premove can be any move that some reply could make legal."""

from dataclasses import replace
from random import Random

import chess
import pytest

from bonkcade.checkers.rules.actions import Arm, Pop, Power, Shift
from bonkcade.checkers.rules.board import SQUARES
from bonkcade.checkers.table.premoves import CheckersPremoves
from bonkcade.checkers.tokens.referee import CheckersReferee
from bonkcade.core.board.premoves import Premove
from bonkcade.gambit.rules.game import ChessReferee
from bonkcade.gambit.table.premoves import ChessPremoves

CHESS = ChessReferee(), ChessPremoves()
CHECKERS = CheckersReferee(), CheckersPremoves()


def offered(game, state, squares):
    referee, premoves = game
    waiting = 1 - referee.turn(state)
    return {(at, to) for at in squares for to in premoves.reach(state, waiting, at)}


def premoved(game, state, touches, reply):
    """The action that those touches come to, once the reply has been made."""
    (referee, premoves), premove = game, Premove()
    for square in touches:
        premove = premoves.after_touch(premove, state, 1 - referee.turn(state), square)
    return premove.path and premoves.action(referee.play(state, reply), *premove.path)


def chess_games(rules, seed):
    rng, state = Random(seed), CHESS[0].begin(rules)
    while not state.outcome and state.length < 120:
        if state.length % 7 == 0:
            yield state
        state = state.play(rng.choice(state.position.legal_moves()))


def legal_after_some_reply(fen):
    board, moves = chess.Board(fen), set()
    for reply in board.legal_moves:
        board.push(reply)
        moves |= {(move.from_square, move.to_square) for move in board.legal_moves}
        board.pop()
    return moves


def test_classic_chess_offers_exactly_the_moves_that_some_reply_makes_legal():
    castles = CHESS[0].begin("classic", "r3k2r/1p4p1/8/2P5/5p2/8/4P1P1/R3K2R w KQkq")
    for state in (castles, castles.play("e2e4"), *chess_games("classic", 1)):
        assert offered(CHESS, state, range(64)) == legal_after_some_reply(state.position.fen())


def test_goofy_chess_offers_exactly_the_moves_that_some_reply_makes_legal():
    for state in chess_games("goofy", 2):
        replies = map(state.position.play, state.position.legal_moves())
        legal = {(move.origin, move.target) for each in replies for move in each.legal_moves()}
        assert offered(CHESS, state, range(64)) == legal


@pytest.mark.parametrize(
    ("fen", "touches", "reply", "action"),
    [
        ("4k3/8/8/8/8/8/8/R3K2R b KQ", "e1 h1", "e8e7", "e1g1"),
        ("4k3/8/8/8/8/8/8/R3K2R b KQ", "e1 a1", "e8e7", "e1c1"),
        ("4k3/8/8/8/8/8/8/R3K2R b KQ", "e1 g1", "e8e7", "e1g1"),
        ("4k3/8/8/8/8/8/8/R3K2R b -", "e1 h1 h2", "e8e7", "h1h2"),  # It picks the rook up.
        ("4k3/8/8/8/8/8/8/K3R2R b -", "e1 h1 h2", "e8d7", "h1h2"),
        ("k7/8/8/8/3pP3/8/7K/4R3 b - e3", "e1 e3", "d4e3", "e1e3"),
        ("k7/8/8/8/3pP2R/8/7K/8 b - e3", "h4 e4", "d4e3", "h4e4"),  # Onto the pawn that was taken.
        ("k7/8/8/8/3pP2R/8/7K/8 b - e3", "h4 b4", "d4e3", "h4b4"),  # And past it.
        ("k7/8/8/8/3pP2R/8/7K/8 b - e3", "h4 b4", "a8a7", None),
        ("k7/4P3/8/8/8/8/7K/8 b", "e7 e8", "a8a7", "e7e8q"),
    ],
)
def test_a_chess_premove_is_played_if_the_reply_allows_it(fen, touches, reply, action):
    state, squares = CHESS[0].begin("classic", fen), map(chess.parse_square, touches.split())
    assert premoved(CHESS, state, squares, reply) == action


def checkers_games(rules, seed):
    rng, state = Random(seed), CHECKERS[0].begin(rules)
    while not state.game.outcome and len(state.game.record) < 70:
        yield state
        hop = rng.choice(state.game.hops())
        state = state.act(state.game.turn, hop)[0]


def landings(position):
    moves = position.legal_moves()
    return {(move.path[0], at) for move in moves for at in move.path if at != move.path[0]}


def test_pure_checkers_offers_exactly_the_moves_that_some_reply_makes_legal():
    for state in (*checkers_games("pure", 1), *checkers_games("pure", 2)):
        game = state.game
        ends = (game.play(replace(move, path=game.rest_of(move))) for move in game.moves)
        legal = {each for end in ends for each in landings(end.position)}
        assert offered(CHECKERS, state, SQUARES) == legal


def test_checkers_offers_every_hop_that_a_reply_with_powers_makes_legal():
    rng = Random(3)
    for state in checkers_games("powers", 3):
        game, offer = state.game, offered(CHECKERS, state, SQUARES)
        own = game.board.pieces(game.turn.other)
        if not game.path:
            shifts = [Shift(at, to) for at in own for to in game.board.steps_from(at)]
            game = game.play(rng.choice([Arm(Power.FREEZE), *map(Pop, own), *shifts]))
        while game.turn is state.game.turn and not game.outcome:
            game = game.apply(rng.choice(game.hops()))[0]
        unshifted = (
            hop for hop in game.hops() if game.ids[hop.origin - 1] == state.game.ids[hop.origin - 1]
        )
        assert {(hop.origin, hop.target) for hop in unshifted if hop.origin in own} <= offer


@pytest.mark.parametrize("rules", ["pure", "powers"])
def test_a_recapture_and_a_whole_chain_can_be_premoved(rules):
    referee = CHECKERS[0]
    state = referee.play(referee.play(referee.begin(rules), "11-15"), "22-18")
    assert premoved(CHECKERS, state, (25, 18), "15x22") == "25x18"
    state = referee.begin(rules, "B:W18,25,29:B4,15,14")
    assert premoved(CHECKERS, state, (25, 9), "15x22") == "25x18x9"
    assert premoved(CHECKERS, state, (25, 18), "15x22") == "25x18"
    assert premoved(CHECKERS, state, (25, 9), "14x23") is None
