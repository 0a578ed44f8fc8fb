"""Checkers games from three-move ballots, refereed by pydraughts."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TypeAlias

import draughts

from bench.matches.scoring import Played
from bonkcade.checkers import Move, Position, best_move
from bonkcade.checkers.bot.search import result_of

# From the game's positions, the moves between them and a seed, the next move.
Player: TypeAlias = Callable[[Sequence[Position], Sequence[Move], int], Move]

BALLOTS = json.loads((Path(__file__).parent / "ballots.json").read_text("utf-8"))
_BALLOT_STRIDE = 37  # Neighbours in the list share their first moves.


def ours(level: str, seconds: float) -> Player:
    return lambda line, _, seed: best_move(line[-1], level, seconds, line[:-1], seed)


@contextmanager
def peer(command: list[str], **settings: float) -> Iterator[Player]:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
    ) as process:

        def choose(line: Sequence[Position], moves: Sequence[Move], _: int) -> Move:
            assert process.stdout
            asked = {"fen": line[-1].fen(), "moves": list(map(_squares, moves)), **settings}
            print(json.dumps(asked), file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            [move, *_others] = (each for each in line[-1].legal_moves() if _squares(each) == answer)
            return move

        choose([Position.start()], [], 0)  # So that starting up isn't timed.
        yield choose


def deepest_within(command: list[str], seconds: float) -> int:
    """The greatest depth at which a peer, playing itself, averages no more than this a move."""
    for depth in count(3):
        with peer(command, depth=depth) as player:
            spent, searches = 0.0, 0
            for ballot in BALLOTS[::30]:
                line, moves = _opened(ballot)
                while len(moves) < 40 and line[-1].legal_moves():
                    began = time.perf_counter()
                    moves.append(player(line, moves, 0))
                    spent, searches = spent + time.perf_counter() - began, searches + 1
                    line.append(line[-1].play(moves[-1]))
        if spent / searches > seconds:
            break
    return depth - 1


def play(master: Player, opponent: Player, game: int) -> Played:
    """Each ballot is played twice, with colours swapped. Forced moves aren't timed.

    A game ends as soon as it reaches a solved draw, which can only cost Master a win.
    """
    line, moves = _opened(BALLOTS[game // 2 * _BALLOT_STRIDE % len(BALLOTS)])
    referee, played = draughts.Board("english"), Played()
    for move in moves:
        _submit(referee, move)
    while not referee.is_over() and result_of(line[-1]) != 0:
        masters_turn, legal = len(moves) % 2 == game % 2, line[-1].legal_moves()
        if len(legal) > 1:
            with played.timing(masters_turn):
                legal = [(master if masters_turn else opponent)(line, moves, game)]
        _submit(referee, legal[0])
        moves.append(legal[0])
        line.append(line[-1].play(legal[0]))
    if referee.winner():  # In checkers, a win goes to whoever moved last.
        played.points = float(len(moves) % 2 != game % 2)
    played.moves = list(map(str, moves))
    return played


def _opened(ballot: str) -> tuple[list[Position], list[Move]]:
    line, moves = [Position.start()], []
    for text in ballot.split():
        moves.append(line[-1].find_move(text))
        line.append(line[-1].play(text))
    return line, moves


def _submit(referee: draughts.Board, move: Move) -> None:
    [legal] = (each for each in referee.legal_moves() if tuple(each.steps_move) == move.path)
    referee.push(legal)


def _squares(move: Move) -> list[int]:
    return [move.path[0], move.path[-1], *sorted(move.captures)]
