"""Who a run meets: the ladder's rivals, each with an unfair rule, and then GigaChad."""

from dataclasses import dataclass

from bonkcade.core.text import Text, _
from bonkcade.gambit.run.rules.battle import FUDGE, LAYERS, TODDLING, WEIGHTS, WOBBLY
from bonkcade.gambit.run.rules.cells import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK


@dataclass(frozen=True, slots=True)
class Rival:
    id: str  # The ladder's, which names its face and its voice.
    unfair: Text
    battles: tuple[int, ...]  # Those that it can be met in, from 1.
    likes: tuple[int, ...]  # The officers that it brings, in turn, while it can afford them.
    rule: int = 0
    gags: tuple[tuple[int, str], ...] = ()  # Every piece of the kind holds the gag.
    appetite: int = 0  # The cake is eaten this many rounds sooner.
    peels: int = 0
    fewer_pawns: int = 0
    boldness: int = 4  # What a step toward our king is worth to it, in hundredths of a pawn.


RIVALS = (
    Rival("crumb", _("Crumb's pawns can toddle sideways."), (1, 2), (BISHOP, KNIGHT), TODDLING),
    Rival(
        "gobbles",
        _("Gobbles starts on the cake much sooner."),
        (1, 2, 3),
        (ROOK, KNIGHT, BISHOP),
        appetite=4,
    ),
    Rival(
        "duchess",
        _("Her queen comes too, under a parasol."),
        (3, 4, 5),
        (QUEEN, BISHOP),
        gags=((QUEEN, "parasol"),),
        fewer_pawns=1,
        boldness=6,
    ),
    Rival(
        "wobbles",
        _("Whoever bonks his jelly is stunned for a turn."),
        (1, 2, 3),
        (BISHOP, ROOK, KNIGHT),
        WOBBLY,
        fewer_pawns=1,
        boldness=0,
    ),
    Rival(
        "swapsy",
        _("His knights and bishops sit on whoopee cushions."),
        (2, 3, 4),
        (KNIGHT, BISHOP),
        gags=((KNIGHT, "cushion"), (BISHOP, "cushion")),
    ),
    Rival(
        "neigh",
        _("The king and every pawn jump like knights."),
        (3, 4, 5),
        (KNIGHT,),
        gags=((KING, "pogo"), (PAWN, "pogo")),
        fewer_pawns=3,
    ),
    Rival(
        "lou",
        _("He has strewn the cake with banana peels."),
        (3, 4, 5),
        (BISHOP, KNIGHT, ROOK),
        peels=4,
    ),
    Rival(
        "flambe",
        _("His rooks and bishops fire duck cannons."),
        (4, 5),
        (BISHOP, ROOK, BISHOP),
        gags=((ROOK, "cannon"), (BISHOP, "cannon")),
        boldness=7,
    ),
    Rival(
        "granny",
        _("In her fudge, your pieces slide 2 squares at most."),
        (4, 5),
        (ROOK, BISHOP, KNIGHT),
        FUDGE,
        boldness=2,
    ),
    Rival(
        "master",
        _("He bakes a new pawn every third round."),
        (5,),
        (QUEEN, KNIGHT, BISHOP, ROOK),
        LAYERS,
    ),
    Rival(
        "chad",
        _("He drops weights on the marked squares."),
        (6,),
        (ROOK, QUEEN, ROOK, KNIGHT, BISHOP),
        WEIGHTS,
        boldness=6,
    ),
    Rival(
        "friend",
        _("Your friend's own army, with help if it was small."),
        (),
        (KNIGHT, BISHOP, ROOK),
    ),
)
RIVAL_BY_ID = {rival.id: rival for rival in RIVALS}
FRIEND = RIVAL_BY_ID["friend"]

# What a rival's pieces may hold besides. Each is easy to read at a glance.
SPARE_GAGS = ("mallet", "parasol", "fish", "ball", "pie", "chicken", "gum", "pogo", "magnet")
