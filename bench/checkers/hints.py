"""How often a review would mark the move that Hint shows, or the first that would be paid."""

import argparse
from collections import Counter
from collections.abc import Iterator

from bench.checkers.games import pairing
from bench.report import print_table
from bonkcade.checkers import Move
from bonkcade.checkers.bot.levels import hint, judge
from bonkcade.checkers.coach.coach import CheckersCoach
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.table.board_game import Checkers
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.coach.analysis import is_as_good
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

PLAYERS = ("barty", "myrtle")  # They stand in for people.
STRIDE, LAST_PLY = 7, 70


def choices(games: int) -> Iterator[Game]:
    """Games in progress, whose mover has more than one move."""
    for number, (played, _side) in enumerate(pairing(*PLAYERS, games)):
        actions = [entry.action for entry in played.record][:LAST_PLY]
        for ply in range(number % STRIDE, len(actions), STRIDE):
            if len((game := Game.replay(played.start, actions[:ply])).moves) > 1:
                yield game


def is_marked(game: Game, move: Move) -> bool:
    before, after = (TokenGame(each, Rng(0)) for each in (game, game.play(move)))
    return not finish(is_as_good(Checkers(), CheckersCoach(), before, after))


def rows(games: int) -> list[list[object]]:
    marks, total = Counter[str](), 0
    for game in choices(games):
        moves = {"Hint": finish(hint(game.history)), "Paid": finish(judge(game.history))[0]}
        marked = {move for move in set(moves.values()) if is_marked(game, move)}
        marks.update({name: move in marked for name, move in moves.items()})
        total += 1
    return [[name, f"{count} of {total}", f"{count / total:.1%}"] for name, count in marks.items()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    print_table(["Move", "Marked", "Share"], rows(parser.parse_args().games))
