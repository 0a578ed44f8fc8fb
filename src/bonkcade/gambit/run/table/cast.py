"""The rivals as characters. Those from the ladder keep their names and their lines."""

from collections.abc import Mapping
from dataclasses import dataclass

from bonkcade.core.board.rivals import HELLO, LOST, WON, Face, Reaction
from bonkcade.core.text import Text, _
from bonkcade.gambit.bot.cues import Cue
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.rules.battle import Deed
from bonkcade.gambit.run.rules.cells import KIND, KING, OURS, QUEEN, THEIRS
from bonkcade.gambit.run.rules.dangers import victims

GAGGED = "gagged"  # One move of yours took several, or put its king out of action.


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: Text
    voice: Mapping[str, tuple[Text, ...]]


# A greeting, and what it makes of a gag.
_RUN_LINES = {
    "crumb": (
        _("Is this a cake or a board? Can I lick it?"),
        _("Ooh! Is that allowed? Do it again!"),
    ),
    "gobbles": (_("Don't mind me. I'll just nibble the edges."), _("You made me drop my snack!")),
    "duchess": (
        _("One does not get bonked, darling. One is shaded."),
        _("Props! How frightfully common."),
    ),
    "wobbles": (
        _("Please don't poke me. I poke back, by accident."),
        _("I'm shaking. More than usual."),
    ),
    "swapsy": (_("Take a seat. Any seat. I insist."), _("I say, that was no fair swap!")),
    "neigh": (_("Everybody jumps! House rules!"), _("Whoa! That's not in the stable manual!")),
    "lou": (_("Mind your step, pal. Or don't."), _("Hey, dirty tricks are my department.")),
    "flambe": (_("Load the ducks! Fire at will!"), _("We've been boarded by clowns!")),
    "granny": (
        _("No running in my kitchen, dear."),
        _("Put that down before someone gets sticky."),
    ),
    "master": (
        _("There is always another layer."),
        _("That is not in any book. I wrote the books."),
    ),
}
_CHAD = {
    HELLO: (
        _("Never skip bonk day."),
        _("Nice army. Does it lift?"),
        _("I brought dessert. It's iron."),
    ),
    WON: (_("Good set. Now do it again, with form."), _("Hydrate, champ. Come back stronger.")),
    LOST: (_("Respect. You carried that."), _("You dropped this, king. It's my crown.")),
    GAGGED: (_("Huge lift. I'm not even mad."), _("Who is your trainer?")),
    Cue.TOOK_FREE: (_("Light weight."), _("That one skipped leg day."), _("One more rep.")),
    Cue.LOST_FREE: (_("That's just the warm-up."), _("No pain, no gain."), _("Cutting season.")),
}
_FRIEND = {
    HELLO: (_("Your friend sends their regards. And us."),),
    WON: (_("We'll tell your friend you tried."),),
    LOST: (_("Please don't tell your friend about this."),),
    GAGGED: (_("We used to be the ones doing that!"),),
    Cue.TOOK_FREE: (_("Your friend taught us that one."),),
    Cue.LOST_FREE: (_("Hey! That one had a name!"),),
}

CAST = {
    each.id: Character(
        each.id,
        each.name,
        {**each.voice, HELLO: _RUN_LINES[each.id][:1], GAGGED: _RUN_LINES[each.id][1:]},
    )
    for each in RIVALS
} | {
    "chad": Character("chad", _("GigaChad"), _CHAD),
    "friend": Character("friend", _("Your friend's army"), _FRIEND),
}


def character_of(run: BonkRun) -> Character:
    return CAST[run.state.roads[-1].rival.id]


def reaction_to(run: BonkRun) -> Reaction | None:
    """To its last action."""
    beats, winner = run.state.beats, run.state.battle.winner
    ours, theirs = victims(beats, OURS), victims(beats, THEIRS)
    stunned = [beat.piece for beat in beats if beat.deed in (Deed.STUNNED, Deed.FROZEN)]
    if winner == OURS:
        return Reaction(LOST, Face.SAD, major=True)
    if run.ending:
        return Reaction(WON, Face.HAPPY, major=True)
    if len(theirs) > 1 or any(piece & THEIRS and piece & KIND == KING for piece in stunned):
        return Reaction(GAGGED, Face.SHOCKED, major=True)
    if theirs:
        is_queen = theirs[0].piece & KIND == QUEEN
        return (
            Reaction(Cue.LOST_QUEEN, Face.SHOCKED, True)
            if is_queen
            else Reaction(Cue.LOST_FREE, Face.WORRIED)
        )
    return Reaction(Cue.TOOK_FREE, Face.HAPPY) if ours else None
