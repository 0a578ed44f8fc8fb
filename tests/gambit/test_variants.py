"""A variant's fields reach the moves, the notation and the bot, with no test of which it is."""

from dataclasses import replace

import pytest

from bonkcade.gambit import Position, best_move
from bonkcade.gambit.rules import notation, variants
from bonkcade.gambit.rules.board import KNIGHT


@pytest.fixture
def ponies(monkeypatch):
    """The king is taken, as in Goofy, but pawns become knights, and may be taken in passing."""
    variant = replace(variants.GOOFY, id="ponies", promotions=(KNIGHT,), has_en_passant=True)
    for module in (variants, notation):
        monkeypatch.setattr(module, "VARIANTS", (*module.VARIANTS, variant))
    return lambda fen: Position.from_fen(fen, "ponies")


def test_a_third_variant_supplies_its_promotions(ponies):
    position = ponies("7k/1P6/8/8/8/8/8/K7 w")
    assert position.san("b7b8") == "b8=N"
    assert position.play(best_move(position, "hard")).variant.id == "ponies"


def test_a_third_variant_mixes_the_rules_of_the_others(ponies):
    position = ponies("4k3/3p4/8/4P3/8/8/8/r3K2R b K").play("d7d5")
    assert position.fen() == "4k3/8/8/3pP3/8/8/8/r3K2R w - d6 0 2"
    assert position.play("e5d6").san("a1e1") == "Rxe1#"
