"""Master Owl, who has seen everything and still enjoys it."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Hoo comes to play the old king?"),
        _("Sit, young one. I have all night."),
        _("I knew this board when it was an acorn."),
    ),
    WON: (
        _("A fine game. I lost my first thousand, too."),
        _("The old bird still has it. Come again."),
        _("Each game a feather. You will fly yet."),
    ),
    LOST: (
        _("Hoo! The perch is yours. Well earned."),
        _("At last! I have waited years for this."),
        _("You have taught an old owl something."),
    ),
    DREW: (
        _("A draw with me? Tell your grandchicks."),
        _("Two wise heads, and nothing between them."),
    ),
    Cue.YOUR_DOUBLE: (
        _("Two! Hoo, and hoo again."),
        _("A double. My feathers are ruffled."),
        _("Two at a stroke. How bold."),
    ),
    Cue.YOUR_TRIPLE: (_("My head has spun right round!"), _("That one goes in my memoirs.")),
    Cue.OWN_CHAIN: (
        _("One swoop is all it takes."),
        _("Silent wings, young one."),
        _("I learned that from a very old heron."),
    ),
    Cue.FREE_PIECE: (
        _("A mouse in the open. Thank you."),
        _("These old eyes miss very little."),
        _("Every piece needs a friend behind it."),
    ),
    Cue.LOST_PIECE: (
        _("Hm. Where are my spectacles?"),
        _("Sharp eyes, young one."),
        _("One feather fewer. I have others."),
    ),
    Cue.YOUR_CROWN: (
        _("A fellow king! Welcome."),
        _("Wear it well. It itches at first."),
        _("Crowned in my own tree. Well flown."),
    ),
    Cue.OWN_CROWN: (
        _("Ah. I wondered where I had left it."),
        _("One can always use a spare crown."),
        _("A merry old soul am I."),
    ),
    Cue.TOOK_KING: (_("Even kings must look up."), _("Crowns shine so, in the moonlight.")),
    Cue.LOST_KING: (_("Alas. He was a distant cousin."), _("A king falls. The forest goes on.")),
    Cue.POPPED: (_("In my day we had to jump them."), _("Hoo! That is not in my books.")),
    Cue.FROZEN: (_("A snowy owl, am I?"), _("Good. More time to think.")),
    Cue.SHIFTED: (_("Advice? For me? How refreshing."), _("Hm. I do not recall moving that.")),
    Cue.YOUR_EXTRA_TURN: (_("Move twice, but think thrice."), _("Two moves. Spend them wisely.")),
    Cue.OWN_POP: (_("An old trick, but a loud one."), _("Hoo-dini taught me that.")),
    Cue.OWN_FREEZE: (_("Be still, and hear the forest."), _("Patience is today's lesson.")),
    Cue.OWN_EXTRA_TURN: (_("A king's privilege."), _("To wit: another turn. To woo.")),
    Cue.SIGNATURE: (
        _("One path through the wood, young one."),
        _("I believe I know your next move."),
        _("Take your time. There is just the one move."),
    ),
}
