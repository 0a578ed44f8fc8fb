"""Bonk Run's screens, from places in a sample run."""

import json
from dataclasses import replace
from functools import cache

from bonkcade.gambit.run.bonk_run import Phase, spelled
from bonkcade.gambit.run.record import RECORD, Record
from bonkcade.gambit.run.rules.cells import OURS
from bonkcade.gambit.run.rules.dangers import is_lost
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.turn import after
from tests.run.test_runs import SAMPLE

WON = RECORD.read(SAMPLE["won"]["text"])


@cache
def _steps():
    return [run for run in WON.steps() if not run.is_rivals_turn]


def open_at(game, wanted):
    """The last place in the run that is `wanted`. Gives the actions that followed it."""
    run = next(run for run in reversed(_steps()) if wanted(run))
    text = RECORD.write(replace(Record.of(run), id="a", played_at=1))
    game.page.goto(f"{game.site}notices.txt")
    game.page.evaluate(f"localStorage['bonkcade/gambit-run/runs/a'] = {json.dumps(text)}")
    game.page.evaluate("sessionStorage.clear()")
    game.open(seed=None).advance(1000)
    return run, WON.actions[len(run.actions) :]


def blunders(run):
    battle = run.state.battle
    moves = legal_moves(battle) if run.state.phase is Phase.BATTLE else []
    return [spelled(move) for move in moves if is_lost(after(battle, move), OURS)]


def bonk_run(game):
    game.open().advance(1000)
    yield "first visit"
    game.press("Menu")
    yield "menu"
    game.press("Choose a run")
    yield "choose a run"
    run, _rest = open_at(game, blunders)
    game.tap(blunders(run)[0][:2], blunders(run)[0][2:])
    yield "question"
    _run, rest = open_at(game, lambda run: run.state.phase is Phase.PRIZE and run.number == 4)
    for screen, action in zip(("prize", "pick", "rivals"), rest, strict=False):
        game.advance(6000)
        yield screen
        game.act(action)
    _run, (last,) = open_at(game, lambda run: not run.ending)
    game.act(last)
    game.advance(1000)
    yield "result"
    game.press("Share")
    game.control("textbox", "Link").wait_for()
    yield "share"
