"""Goofy Gambit's rivals, weakest first. `bench.gambit.rivals` measures the steps and ratings."""

from bonkcade.core.board.rivals import Challenge, Rival
from bonkcade.core.kernel.limits import DEEPEST
from bonkcade.core.text import _
from bonkcade.gambit.bot import challenges, repertoires, tastes
from bonkcade.gambit.bot.style import Style
from bonkcade.gambit.bot.voices import lower, upper

RIVALS: tuple[Rival[Style], ...] = (
    Rival(
        id="crumb",
        name=_("Crumb"),
        about=_("Pushes pawns, and misses your threats."),
        style=Style(
            depth=0,
            nodes=1000,
            whim=240,
            carelessness=540,
            king_carelessness=1000,
            taste=tastes.for_pawns,
            repertoire=repertoires.PAWN_PUSHES,
        ),
        challenge=Challenge(_("Take four pawns on your way to a win"), challenges.took_four_pawns),
        voice=lower.CRUMB,
        rating=250,
    ),
    Rival(
        id="gobbles",
        name=_("Gobbles"),
        about=_("Grabs everything, guarded or not."),
        style=Style(
            depth=0,
            nodes=1000,
            whim=240,
            carelessness=480,
            king_carelessness=420,
            taste=tastes.for_captures,
            repertoire=repertoires.EARLY_SNACKS,
        ),
        challenge=Challenge(
            _("Win, and feed Gobbles four bites at most"), challenges.lost_four_at_most
        ),
        voice=lower.GOBBLES,
        rating=450,
    ),
    Rival(
        id="duchess",
        name=_("Duchess Meringue"),
        about=_("Brings her queen out far too early."),
        style=Style(
            depth=0,
            nodes=1000,
            whim=170,
            carelessness=122,
            king_carelessness=1000,
            taste=tastes.for_the_queen,
            repertoire=repertoires.QUEEN_SORTIES,
        ),
        challenge=Challenge(
            _("Take her queen by move 20, and win"), challenges.took_the_queen_early
        ),
        voice=lower.DUCHESS,
        rating=600,
    ),
    Rival(
        id="wobbles",
        name=_("Wobbles"),
        about=_("Hides at home, and hopes you go away."),
        style=Style(
            depth=0,
            nodes=1000,
            whim=40,
            carelessness=12,
            king_carelessness=160,
            taste=tastes.for_hiding,
            repertoire=repertoires.HIDEOUTS,
        ),
        challenge=Challenge(_("Win within 35 moves"), challenges.won_in_35_moves),
        voice=lower.WOBBLES,
        rating=850,
    ),
    Rival(
        id="swapsy",
        name=_("Sir Swapsalot"),
        about=_("Never says no to a trade."),
        style=Style(
            depth=3,
            nodes=4000,
            whim=20,
            carelessness=35,
            king_carelessness=200,
            taste=tastes.for_trades,
            repertoire=repertoires.EXCHANGES,
            finishes=True,
        ),
        challenge=Challenge(_("Win without giving up your queen"), challenges.kept_the_queen),
        voice=lower.SWAPSY,
        rating=1050,
    ),
    Rival(
        id="neigh",
        name=_("Neighpolitan"),
        about=_("Adores knights. Watch out for forks."),
        style=Style(
            depth=4,
            nodes=4000,
            whim=12,
            carelessness=14,
            king_carelessness=80,
            taste=tastes.for_knights,
            repertoire=repertoires.KNIGHTS_FIRST,
            finishes=True,
        ),
        challenge=Challenge(
            _("Take both knights, keep one, and win"), challenges.took_both_knights_and_kept_one
        ),
        voice=upper.NEIGH,
        rating=1300,
    ),
    Rival(
        id="lou",
        name=_("Liquorice Lou"),
        about=_("Sets traps. Beware of free gifts."),
        style=Style(
            depth=DEEPEST,
            nodes=5000,
            whim=8,
            carelessness=3,
            king_carelessness=30,
            taste=tastes.for_bait,
            repertoire=repertoires.TRAPS,
            finishes=True,
        ),
        challenge=Challenge(_("Win without losing a rook"), challenges.kept_both_rooks),
        voice=upper.LOU,
        rating=1550,
    ),
    Rival(
        id="flambe",
        name=_("Captain Flambé"),
        about=_("Goes for your king with all hands."),
        style=Style(
            depth=DEEPEST,
            nodes=1050,
            whim=5,
            carelessness=3,
            king_carelessness=12,
            taste=tastes.for_the_attack,
            repertoire=repertoires.GAMBITS,
            network=True,
            finishes=True,
        ),
        challenge=Challenge(
            _("Win with three king moves at most"), challenges.moved_the_king_three_times_at_most
        ),
        voice=upper.FLAMBE,
        rating=1800,
    ),
    Rival(
        id="granny",
        name=_("Granny Fudge"),
        about=_("Squeezes slowly, and won't trade."),
        style=Style(
            depth=DEEPEST,
            nodes=1700,
            whim=6,
            king_carelessness=7,
            taste=tastes.for_the_squeeze,
            repertoire=repertoires.CLOSED_GAMES,
            network=True,
            finishes=True,
        ),
        challenge=Challenge(
            _("Get both queens off the board, and win"), challenges.both_queens_fell
        ),
        voice=upper.GRANNY,
        rating=1950,
    ),
    Rival(
        id="master",
        name=_("Master Gâteau"),
        about=_("Thinks many layers deep."),
        style=Style(depth=DEEPEST, nodes=3200, whim=4, network=True),
        challenge=Challenge(_("Promote a pawn, and win"), challenges.promoted_a_pawn),
        voice=upper.MASTER,
        rating=2200,
    ),
)
