"""Classic games from well-known openings, against a UCI engine, refereed by python-chess."""

import chess
import chess.engine

from bench.matches.scoring import Played
from bonkcade.gambit import Position, best_move

OPENINGS = [
    "e4 e5 Nf3 Nc6 Bb5 a6",
    "e4 e5 Nf3 Nc6 Bc4 Bc5",
    "e4 e5 Nf3 Nc6 d4 exd4",
    "e4 e5 Nf3 Nf6 Nxe5 d6",
    "e4 e5 Nc3 Nf6 g3 d5",
    "e4 e5 Nf3 d6 d4 Nf6",
    "e4 c5 Nf3 d6 d4 cxd4",
    "e4 c5 Nf3 Nc6 Bb5 g6",
    "e4 c5 c3 Nf6 e5 Nd5",
    "e4 c5 Nc3 Nc6 g3 g6",
    "e4 e6 d4 d5 e5 c5",
    "e4 e6 d4 d5 Nc3 Bb4",
    "e4 c6 d4 d5 Nc3 dxe4",
    "e4 d5 exd5 Qxd5 Nc3 Qa5",
    "e4 d6 d4 Nf6 Nc3 g6",
    "e4 Nf6 e5 Nd5 d4 d6",
    "d4 d5 c4 e6 Nc3 Nf6",
    "d4 d5 c4 c6 Nf3 Nf6",
    "d4 d5 c4 dxc4 Nf3 Nf6",
    "d4 d5 Bf4 Nf6 e3 c5",
    "d4 Nf6 c4 e6 Nc3 Bb4",
    "d4 Nf6 c4 g6 Nc3 Bg7",
    "d4 Nf6 c4 g6 Nc3 d5",
    "d4 Nf6 c4 e6 Nf3 b6",
    "d4 Nf6 c4 e6 g3 d5",
    "d4 f5 g3 Nf6 Bg2 e6",
    "c4 e5 Nc3 Nf6 Nf3 Nc6",
    "c4 c5 Nc3 Nc6 g3 g6",
    "Nf3 d5 g3 Nf6 Bg2 c6",
    "b3 e5 Bb2 Nc6 e3 Nf6",
]


# A game is called by the opponent's own score, once that has held for some moves.
HOPELESS, HOPELESS_MOVES = 400, 3
DEAD, DEAD_MOVES, FIRST_DEAD_MOVE = 15, 8, 40


def play(command: list[str], options: dict[str, int], seconds: float, game: int) -> Played:
    """Each opening is played twice, with colours swapped. Draws are claimed at once."""
    referee, line, played, leads = chess.Board(), [Position.start()], Played(), list[int | None]()
    for san in OPENINGS[game // 2 % len(OPENINGS)].split():
        line.append(line[-1].play(referee.push_san(san).uci()))
    with chess.engine.SimpleEngine.popen_uci(command, timeout=60) as engine:
        engine.configure(options)
        while not (referee.is_game_over() or referee.is_repetition() or referee.is_fifty_moves()):
            masters_turn = referee.ply() % 2 == game % 2
            with played.timing(masters_turn):
                if masters_turn:
                    move = str(best_move(line[-1], "master", seconds, line[:-1], game))
                else:
                    move, lead = _reply(engine, referee, seconds)
                    leads.append(lead)
            line.append(line[-1].play(referee.push_uci(move).uci()))
            if (called := _called(leads)) is not None:
                played.points = called
                break
    if referee.is_checkmate():
        played.points = float(referee.ply() % 2 != game % 2)
    played.moves = [move.uci() for move in referee.move_stack]
    return played


def _called(leads: list[int | None]) -> float | None:
    """Master's points. Not every opponent gives a score."""
    scores = [lead for lead in leads if lead is not None]
    if len(scores) < DEAD_MOVES:
        return None
    if min(scores[-HOPELESS_MOVES:]) > HOPELESS:
        return 0.0
    if max(scores[-HOPELESS_MOVES:]) < -HOPELESS:
        return 1.0
    is_dead = len(scores) >= FIRST_DEAD_MOVE and max(map(abs, scores[-DEAD_MOVES:])) <= DEAD
    return 0.5 if is_dead else None


def _reply(
    engine: chess.engine.SimpleEngine, board: chess.Board, seconds: float
) -> tuple[str, int | None]:
    """With the score of the opponent's best line, which a weakened Stockfish may not play."""
    wanted = chess.engine.INFO_BASIC | chess.engine.INFO_SCORE
    with engine.analysis(board, chess.engine.Limit(time=seconds), info=wanted) as analysis:
        reply, score = analysis.wait(), analysis.info.get("score")
    return str(reply.move), score.relative.score(mate_score=10_000) if score else None
