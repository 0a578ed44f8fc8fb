"""Answers each line of JSON with Master's move. Its argument is the folder to import it from."""

import json
import sys

sys.path.insert(0, sys.argv[1])

from bonkcade.checkers import Position, best_move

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
    move = best_move(history[-1], "master", asked["seconds"], history[:-1])
    print(json.dumps([move.path[0], move.path[-1], *sorted(move.captures)]), flush=True)
