"""What Goofy Gambit's army wears, how it bonks, and how it dances."""

from bonkcade.core.text import Text, _
from bonkcade.core.wardrobe.things import (
    Goal,
    Rail,
    Thing,
    crowns,
    minutes,
    solved,
    stamps,
    takes,
    tally,
    wins,
)

_GAME, _RUN = "gambit", "gambit-run"
RUN_BATTLES, RUN_LEVELS = tally(_RUN, "battles"), tally(_RUN, "levels")  # The most in one run.


def _in_a_run(counted: str, n: int, text: Text) -> Goal:
    return Goal(counted, n, text, _RUN)


_HATS = (
    Thing("bare", _("No hat")),
    Thing("cowboy", _("Cowboy hat"), takes(_GAME, 3)),
    Thing("propeller", _("Propeller"), minutes(12)),
    Thing("sprout", _("Sprout"), minutes(36)),
    Thing("rubber-duck", _("Rubber duck"), minutes(60)),
    Thing("bunny-ears", _("Bunny ears"), takes(_GAME, 200)),
    Thing("mortarboard", _("Mortarboard"), solved(_GAME, 3)),
    Thing("viking", _("Viking helmet"), stamps(3)),
    Thing("saucepan", _("Saucepan"), _in_a_run(RUN_BATTLES, 2, _("Win two battles in one run"))),
    Thing("peel", _("Banana peel"), _in_a_run(RUN_LEVELS, 1, _("Win a run"))),
    Thing("kettlebell", _("Chad's kettlebell"), _in_a_run(RUN_LEVELS, 3, _("Win on level 3"))),
    Thing("cherry", _("Crumb's cherry"), crowns(_GAME, "crumb", _("Crumb"))),
    Thing("pirate", _("Flambé's hat"), crowns(_GAME, "flambe", _("Captain Flambé"))),
    Thing("cake", _("Gâteau's top tier"), crowns(_GAME, "master", _("Master Gâteau"))),
)
_FACES = (
    Thing("plain", _("Plain")),
    Thing("moustache", _("Moustache"), takes(_GAME, 10)),
    Thing("sunglasses", _("Sunglasses"), takes(_GAME, 25)),
    Thing("clown-nose", _("Clown nose"), takes(_GAME, 50)),
    Thing("eyepatch", _("Eyepatch"), takes(_GAME, 100)),
    Thing("monocle", _("Monocle"), solved(_GAME, 12)),
    Thing("teeth", _("Gobbles' teeth"), crowns(_GAME, "gobbles", _("Gobbles"))),
    Thing("pout", _("Duchess's pout"), crowns(_GAME, "duchess", _("Duchess Meringue"))),
    Thing("mask", _("Lou's mask"), crowns(_GAME, "lou", _("Liquorice Lou"))),
    Thing("spectacles", _("Granny's specs"), crowns(_GAME, "granny", _("Granny Fudge"))),
)
_BONKS = (
    Thing("surprise", _("Surprise me")),
    Thing("frying-pan", _("Frying pan"), wins(_GAME, 1)),
    Thing("saucer", _("Flying saucer"), stamps(14)),
    Thing("coin", _("Swapsalot's coin"), crowns(_GAME, "swapsy", _("Sir Swapsalot"))),
)
_DANCES = (
    Thing("wiggle", _("Wiggle")),
    Thing("wave", _("Stadium wave"), wins(_GAME, 3)),
    Thing("backflip", _("Backflips"), wins(_GAME, 7)),
    Thing("jelly", _("Wobbles' wobble"), crowns(_GAME, "wobbles", _("Wobbles"))),
    Thing("gallop", _("Neigh's gallop"), crowns(_GAME, "neigh", _("Neighpolitan"))),
)

RAILS = (
    Rail("hat", _GAME, _("Hats"), _("a chess hat"), _HATS),
    Rail("face", _GAME, _("Faces"), _("a chess face"), _FACES),
    Rail(
        "bonk", _GAME, _("Bonks"), _("a chess bonk"), _BONKS, _("You'll see it when you capture.")
    ),
    Rail(
        "dance", _GAME, _("Dances"), _("a chess dance"), _DANCES, _("You'll see it when you win.")
    ),
)
