"""Vix, a fox, who is all charm and mischief."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Traps? Me? What a thing to say."),
        _("Do come in. Step anywhere you like."),
        _("I'm Vix. You can trust me. Mostly."),
    ),
    WON: (
        _("Outfoxed, darling. It happens to the best."),
        _("Such fun. Do fall by again."),
        _("You made me work for that. I liked it."),
    ),
    LOST: (
        _("Outfoxed! Are you sure you have no tail?"),
        _("You win. Those grapes were sour anyway."),
        _("Clever, clever. I'm stealing that."),
    ),
    DREW: (_("Two sly minds, and no supper."), _("A draw. Just as I planned. Probably.")),
    Cue.YOUR_DOUBLE: (
        _("Two? That's MY trick!"),
        _("Ooh, sneaky. I approve."),
        _("A double. Have you read my diary?"),
    ),
    Cue.YOUR_TRIPLE: (_("My whiskers! What a raid!"), _("Who let YOU into the henhouse?")),
    Cue.OWN_CHAIN: (
        _("Snap goes the trap."),
        _("Pounce, and pounce again."),
        _("Oh look, they lined up for me."),
    ),
    Cue.FREE_PIECE: (
        _("For me? You shouldn't have."),
        _("I'll look after this one, darling."),
        _("Light paws, you see."),
    ),
    Cue.LOST_PIECE: (
        _("Perhaps I meant that. Perhaps."),
        _("Hm. Let's call that bait."),
        _("Enjoy it, darling. I'm counting."),
    ),
    Cue.YOUR_CROWN: (
        _("A king! They do love to wander."),
        _("You slipped past me. How foxy."),
        _("Lovely crown. Hold on to it tightly."),
    ),
    Cue.OWN_CROWN: (
        _("It goes so well with my tail."),
        _("Now I can sneak both ways."),
        _("In by the back door, as usual."),
    ),
    Cue.TOOK_KING: (_("Kings are so trusting."), _("Watch your step, Your Majesty. Oh. Too late.")),
    Cue.LOST_KING: (_("My king! I had plans for him."), _("Ouch. Right in the pride.")),
    Cue.POPPED: (_("Pop? Where's the artistry?"), _("Well, that's one way to do it.")),
    Cue.FROZEN: (
        _("Splendid. Now I'm an arctic fox."),
        _("Freeze away. I can plot standing still."),
    ),
    Cue.SHIFTED: (_("Moving MY pieces? How devious."), _("Careful. That one might be loaded.")),
    Cue.YOUR_EXTRA_TURN: (_("Two steps? Tread carefully."), _("Again? Somebody's scheming.")),
    Cue.OWN_POP: (_("Now you see it..."), _("A trapdoor! Who put that there?")),
    Cue.OWN_FREEZE: (_("Stay just like that, darling."), _("Shh. Don't move a muscle.")),
    Cue.OWN_EXTRA_TURN: (_("Look over there! Me again."), _("I keep a spare turn in my tail.")),
    Cue.SIGNATURE: (
        _("Go on, take it. I insist."),
        _("Oh no. I've left a piece out. Silly me."),
        _("A little present, just for you."),
    ),
}
