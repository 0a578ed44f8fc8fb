"""Whatever a player does, the game stays sound."""

import random
from collections import Counter

from bonkcade.checkers import Side
from bonkcade.checkers.bot import levels
from bonkcade.checkers.rules import events
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table import commands
from bonkcade.checkers.table.events import BotAnnounced, Replaced
from bonkcade.checkers.tokens.events import Earned, Spent
from bonkcade.checkers.tokens.setup import Opponent, Setup
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.session import Tick
from tests.checkers.tab import CheckersTab

SETUPS = [
    Setup(),
    Setup(Opponent.FRIEND),
    Setup(),
    Setup(rules="pure", side=Side.BLACK),
    Setup(Opponent.FRIEND, rules="pure"),
]
SEEDS = range(5)
COMMANDS_A_SEED = 300


def random_command(dice, view):
    useful = [to.square for to in view.board.destinations] or view.board.pickable
    onward = commands.Pick(dice.choice(useful)) if useful else Tick(700)
    weighted = {
        onward: 70,
        commands.Pick(dice.choice([None, *range(-1, 35)])): 4,
        commands.Drop(dice.randrange(-1, 35), dice.randrange(-1, 35)): 2,
        commands.PressPower(dice.choice(list(Power))): 8,
        commands.Redeem(dice.choice(["jump", "tiny", "nope"])): 2,
        commands.SetLevel(dice.choice(list(Level))): 1,
        commands.Cancel(): 1,
        commands.Undo(): 1,
        commands.Restore(): 1,
        commands.Restart(): 60 if view.result else 0.2,
        Tick(dice.randrange(20_000)): 6,
        "reload": 3,
    }
    return dice.choices(list(weighted), list(weighted.values()))[0]


def follow(pieces, tokens, happened):
    """What a page that knows only the events would show."""
    for event in happened:
        if isinstance(event, events.Stepped | events.Jumped | events.Shifted):
            assert pieces[event.piece] == event.origin
            pieces[event.piece] = event.target
        if isinstance(event, events.Jumped):
            assert pieces.pop(event.victim) == event.over
        if isinstance(event, events.Popped):
            assert pieces.pop(event.piece) == event.square
        if isinstance(event, Earned | Spent):
            tokens[event.side] += event.amount if isinstance(event, Earned) else -event.amount
    return pieces, tokens


def shown(view):
    pieces = {piece.id: piece.square for piece in view.board.pieces}
    return pieces, {side: seat.tokens for side, seat in view.seats.items()}


def step(tab, dice):
    before, view, told = tab.table, tab.view, len(tab.events)
    command = random_command(dice, view)
    if command == "reload":
        tab.reload()
        assert (tab.view.board, tab.tokens) == (view.board, tuple(shown(view)[1].values()))
        assert tab.table.state.unjudged == before.state.unjudged
    elif tab.send(command, think=False):
        assert tab.table == before
    if dice.random() < 0.8:
        tab.send(Tick(0))

    game, happened = tab.state.game, tab.events[told:]
    assert min(tab.tokens) >= 0
    assert game.outcome or game.hops()
    assert game.outcome or tab.state.bot_to_move or tab.view.board.pickable
    if Replaced() not in happened:
        assert follow(*shown(view), happened) == shown(tab.view)


def test_random_commands_powers_and_reloads_keep_the_game_sound(monkeypatch):
    monkeypatch.setattr(levels, "HARD_NODES", 1)
    monkeypatch.setattr(levels, "MASTER_NODES", 1)
    monkeypatch.setattr(levels, "JUDGE_NODES", 1)
    seen = Counter()
    for seed in SEEDS:
        dice, tab = (
            random.Random(seed),
            CheckersTab(seed=str(seed), setup=SETUPS[seed % len(SETUPS)]),
        )
        for _ in range(COMMANDS_A_SEED):
            step(tab, dice)
        seen.update(map(type, tab.events))
    reached = (events.Popped, events.Shifted, events.TurnKept, events.Crowned, events.Ended)
    assert all(seen[kind] for kind in (*reached, BotAnnounced))
