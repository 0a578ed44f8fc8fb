"""Answers each line of JSON with Master's move. Its argument is the folder to import it from.

It is given `seconds`, or else a `share` of the nodes that it has on the ladder.
"""

import json
import sys

sys.path.insert(0, sys.argv[1])

from bonkcade.checkers import Position, best_move
from bonkcade.checkers.bot import levels
from bonkcade.checkers.tokens.tuning import MASTER_NODES
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

for line in sys.stdin:
    asked, history = json.loads(line), [Position.start()]
    for played in asked["moves"]:
        moves = history[-1].legal_moves()
        same = (
            each
            for each in moves
            if [each.path[0], each.path[-1], *sorted(each.captures)] == played
        )
        history.append(history[-1].after(next(same)))
    if "seconds" in asked:
        move = best_move(history[-1], "master", asked["seconds"], history[:-1])
    else:
        vars(levels)["MASTER_NODES"] = int(MASTER_NODES * asked["share"])
        move = finish(levels.choose_move("master", history, history[-1].legal_moves(), Rng(0)))
    print(json.dumps([move.path[0], move.path[-1], *sorted(move.captures)]), flush=True)
