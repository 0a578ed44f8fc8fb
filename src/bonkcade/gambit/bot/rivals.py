"""Goofy Gambit's rivals, weakest first. `bench.gambit.rivals` measures the steps and ratings."""

from bonkcade.core.board.rivals import Challenge, Rival
from bonkcade.gambit.bot import challenges, repertoires, tastes
from bonkcade.gambit.bot.style import DEEPEST, Style
from bonkcade.gambit.bot.voices import lower, upper

RIVALS: tuple[Rival[Style], ...] = (
    Rival(
        id="crumb",
        name="Crumb",
        about="Pushes pawns, and misses your threats.",
        style=Style(
            depth=0,
            nodes=1000,
            whim=200,
            carelessness=250,
            taste=tastes.for_pawns,
            repertoire=repertoires.PAWN_PUSHES,
        ),
        challenge=Challenge("Take four pawns on your way to a win", challenges.took_four_pawns),
        voice=lower.CRUMB,
        rating=100,
    ),
    Rival(
        id="gobbles",
        name="Gobbles",
        about="Grabs everything, guarded or not.",
        style=Style(
            depth=0,
            nodes=1000,
            whim=120,
            carelessness=100,
            taste=tastes.for_captures,
            repertoire=repertoires.EARLY_SNACKS,
        ),
        challenge=Challenge(
            "Win, and feed Gobbles four bites at most", challenges.lost_four_at_most
        ),
        voice=lower.GOBBLES,
        rating=300,
    ),
    Rival(
        id="duchess",
        name="Duchess Meringue",
        about="Brings her queen out far too early.",
        style=Style(
            depth=0,
            nodes=1000,
            whim=60,
            carelessness=50,
            taste=tastes.for_the_queen,
            repertoire=repertoires.QUEEN_SORTIES,
        ),
        challenge=Challenge("Take her queen by move 20, and win", challenges.took_the_queen_early),
        voice=lower.DUCHESS,
        rating=500,
    ),
    Rival(
        id="wobbles",
        name="Wobbles",
        about="Hides at home, and hopes you go away.",
        style=Style(
            depth=1,
            nodes=1000,
            whim=50,
            carelessness=30,
            taste=tastes.for_hiding,
            repertoire=repertoires.HIDEOUTS,
        ),
        challenge=Challenge("Win within 35 moves", challenges.won_in_35_moves),
        voice=lower.WOBBLES,
        rating=700,
    ),
    Rival(
        id="swapsy",
        name="Sir Swapsalot",
        about="Never says no to a trade.",
        style=Style(
            depth=2,
            nodes=4000,
            whim=50,
            carelessness=20,
            taste=tastes.for_trades,
            repertoire=repertoires.EXCHANGES,
            finishes=True,
        ),
        challenge=Challenge("Win without giving up your queen", challenges.kept_the_queen),
        voice=lower.SWAPSY,
        rating=900,
    ),
    Rival(
        id="neigh",
        name="Neighpolitan",
        about="Adores knights. Watch out for forks.",
        style=Style(
            depth=3,
            nodes=4000,
            whim=30,
            carelessness=12,
            taste=tastes.for_knights,
            repertoire=repertoires.KNIGHTS_FIRST,
            finishes=True,
        ),
        challenge=Challenge(
            "Take both knights, keep one, and win", challenges.took_both_knights_and_kept_one
        ),
        voice=upper.NEIGH,
        rating=1100,
    ),
    Rival(
        id="lou",
        name="Liquorice Lou",
        about="Sets traps. Beware of free gifts.",
        style=Style(
            depth=4,
            nodes=4000,
            whim=20,
            carelessness=7,
            taste=tastes.for_bait,
            repertoire=repertoires.TRAPS,
            finishes=True,
        ),
        challenge=Challenge("Win without losing a rook", challenges.kept_both_rooks),
        voice=upper.LOU,
        rating=1300,
    ),
    Rival(
        id="flambe",
        name="Captain Flambé",
        about="Goes for your king with all hands.",
        style=Style(
            depth=DEEPEST,
            nodes=6000,
            whim=10,
            carelessness=3,
            taste=tastes.for_the_attack,
            repertoire=repertoires.GAMBITS,
            finishes=True,
        ),
        challenge=Challenge(
            "Win with three king moves at most", challenges.moved_the_king_three_times_at_most
        ),
        voice=upper.FLAMBE,
        rating=1500,
    ),
    Rival(
        id="granny",
        name="Granny Fudge",
        about="Squeezes slowly, and won't trade.",
        style=Style(
            depth=DEEPEST,
            nodes=14_000,
            whim=6,
            carelessness=0,
            taste=tastes.for_the_squeeze,
            repertoire=repertoires.CLOSED_GAMES,
            finishes=True,
        ),
        challenge=Challenge("Get both queens off the board, and win", challenges.both_queens_fell),
        voice=upper.GRANNY,
        rating=1800,
    ),
    Rival(
        id="master",
        name="Master Gâteau",
        about="Thinks many layers deep.",
        style=Style(depth=DEEPEST, nodes=40_000, whim=4),
        challenge=Challenge("Promote a pawn, and win", challenges.promoted_a_pawn),
        voice=upper.MASTER,
        rating=2100,
    ),
)
