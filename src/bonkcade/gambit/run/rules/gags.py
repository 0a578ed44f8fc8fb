"""The gags. `moves.py` has what they let a piece try, and `turn.py` what then happens."""

from dataclasses import dataclass

from bonkcade.core.text import Text, _
from bonkcade.gambit.run.rules.cells import (
    BISHOP,
    FIRST_GAG,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    Cell,
)

_BITS = [FIRST_GAG << index for index in range(24)]
MALLET, GLOVE, CANNON, PIE, PARASOL, BANANA, POGO, SKATES, CUSHION, COCOA, MAGNET = _BITS[:11]
GUM, BALL, FISH, PAN, BOOMERANG, CHICKEN, LOLLIPOP, CHEESE, PROPELLER, SPINACH = _BITS[11:21]
KITE, SHOES, FROG = _BITS[21:]

MOST_HELD = 2
STUN_TURNS, FREEZE_TURNS = 2, 3


@dataclass(frozen=True, slots=True)
class Gag:
    id: str  # In links, and the name of its picture.
    bit: int  # In the cell of a piece that holds it.
    name: Text
    line: Text
    wasted_on: tuple[int, ...] = ()  # These kinds are never given it.


GAGS = (
    Gag("mallet", MALLET, _("Mallet"), _("Its bonks stun the victim's neighbours for 2 turns.")),
    Gag(
        "glove",
        GLOVE,
        _("Boxing glove"),
        _("Shoves enemies in front, behind and beside, even off the cake."),
    ),
    Gag("cannon", CANNON, _("Duck cannon"), _("Bonks without moving.")),
    Gag("pie", PIE, _("Ice-cream pie"), _("Freezes an enemy within 2 squares for 3 turns.")),
    Gag("parasol", PARASOL, _("Parasol"), _("Survives one bonk in each battle.")),
    Gag(
        "banana",
        BANANA,
        _("Banana"),
        _("Drops peels at its corners. They trip enemies off the cake."),
    ),
    Gag("pogo", POGO, _("Pogo stick"), _("Also jumps like a knight."), (KNIGHT,)),
    Gag("skates", SKATES, _("Roller skate"), _("Also rolls like a rook."), (ROOK, QUEEN)),
    Gag("kite", KITE, _("Kite"), _("Also glides like a bishop."), (BISHOP, QUEEN)),
    Gag("shoes", SHOES, _("Clown shoes"), _("Also strides 1 or 2 squares, any way."), (QUEEN,)),
    Gag("frog", FROG, _("Frog"), _("Also hops exactly 2 squares any way, over anything.")),
    Gag("cushion", CUSHION, _("Whoopee cushion"), _("Whoever bonks it is blown away."), (KING,)),
    Gag("cocoa", COCOA, _("Hot cocoa"), _("Its first bonk in a battle earns another move.")),
    Gag("magnet", MAGNET, _("Magnet"), _("Drags in the enemies in its row and column, stunned.")),
    Gag("gum", GUM, _("Bubble gum"), _("Enemies next to it are stuck. A king can still bonk.")),
    Gag("ball", BALL, _("Bowling ball"), _("Its bonks roll on through every enemy behind.")),
    Gag("fish", FISH, _("Wet fish"), _("Its bonks also hit the victim's left and right.")),
    Gag(
        "pan",
        PAN,
        _("Frying pan"),
        _("Also bonks neighbours, and leaps on any stunned or stuck enemy."),
    ),
    Gag(
        "boomerang",
        BOOMERANG,
        _("Boomerang"),
        _("If it is lost, it's back for the next battle."),
        (KING,),
    ),
    Gag("chicken", CHICKEN, _("Rubber chicken"), _("Each bonk hatches a knight, for that battle.")),
    Gag(
        "lollipop",
        LOLLIPOP,
        _("Hypno lolly"),
        _("Its first victim in a battle changes sides instead."),
    ),
    Gag("cheese", CHEESE, _("Stinky cheese"), _("Nobody next to it can bonk it.")),
    Gag("propeller", PROPELLER, _("Propeller"), _("Once in a battle, flies to any empty square.")),
    Gag(
        "spinach",
        SPINACH,
        _("Spinach"),
        _("Grows with every bonk, and never shrinks back."),
        (QUEEN, KING),
    ),
)
GAG_BY_ID = {gag.id: gag for gag in GAGS}
GAG_BY_BIT = {gag.bit: gag for gag in GAGS}

GROWS_INTO = {PAWN: KNIGHT, KNIGHT: BISHOP, BISHOP: ROOK, ROOK: QUEEN}


@dataclass(frozen=True, slots=True)
class Pair:
    """Two gags that are far better together."""

    one: str
    other: str
    on_one_piece: bool


PAIRS = (
    Pair("cannon", "ball", True),
    Pair("cannon", "fish", True),
    Pair("cannon", "pan", True),
    Pair("cannon", "spinach", True),
    Pair("mallet", "cocoa", True),
    Pair("mallet", "fish", True),
    Pair("cushion", "parasol", True),
    Pair("cushion", "boomerang", True),
    Pair("gum", "cheese", True),
    Pair("glove", "propeller", True),
    Pair("glove", "cheese", True),
    Pair("chicken", "fish", True),
    Pair("skates", "ball", True),
    Pair("kite", "magnet", True),
    Pair("shoes", "glove", True),
    Pair("frog", "cocoa", True),
    Pair("pogo", "lollipop", True),
    Pair("pan", "pie", False),
    Pair("pan", "mallet", False),
    Pair("pan", "magnet", False),
    Pair("pan", "gum", False),
    Pair("banana", "magnet", False),
    Pair("banana", "glove", False),
)


def held_by(cell: Cell) -> tuple[Gag, ...]:
    return tuple(gag for gag in GAGS if cell & gag.bit)
