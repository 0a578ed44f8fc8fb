"""Edna, a crab, who is a brisk old seaside aunt."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Edna, dear. I'll be over at the side."),
        _("Mind the claws, poppet. Shall we?"),
        _("Straight ahead is for lobsters."),
    ),
    WON: (
        _("Won it sideways! Chin up, poppet."),
        _("The tide came in for me, dear."),
        _("Snip, snap, that's that. Cup of tea?"),
    ),
    LOST: (
        _("Well, pickle my barnacles. You won!"),
        _("Nicely done, dear. I'm hardly crabby at all."),
        _("Beaten! I'm off to sulk under a rock."),
    ),
    DREW: (_("Half tide, dear. Neither in nor out."), _("A draw. We both sidestepped that one.")),
    Cue.YOUR_DOUBLE: (
        _("Two! You're worse than the gulls."),
        _("Well! One for each claw."),
        _("Skimming stones, are we?"),
    ),
    Cue.YOUR_TRIPLE: (_("Great galloping whelks!"), _("That was a tidal wave, dear!")),
    Cue.OWN_CHAIN: (
        _("Snip, snap!"),
        _("Scuttle, scuttle! Still got it."),
        _("That's why I have more than one claw."),
    ),
    Cue.FREE_PIECE: (
        _("Look what the tide brought in."),
        _("Just a little pinch, dear."),
        _("Left on the beach? Then it's mine."),
    ),
    Cue.LOST_PIECE: (
        _("Oh, barnacles."),
        _("Washed away. Never mind."),
        _("Cheeky little shrimp!"),
    ),
    Cue.YOUR_CROWN: (
        _("King of the sandcastle, are we?"),
        _("Very smart, dear. Don't get it wet."),
        _("A crown! You'll attract seagulls."),
    ),
    Cue.OWN_CROWN: (
        _("King crab, if you please!"),
        _("Ooh, a new sun hat."),
        _("All the way there, and all of it sideways."),
    ),
    Cue.TOOK_KING: (_("Pinched a king!"), _("Sunken treasure! Lovely.")),
    Cue.LOST_KING: (_("My good hat! Overboard!"), _("There goes my king crab.")),
    Cue.POPPED: (_("Popped like seaweed!"), _("Ooh! That rattled my shell.")),
    Cue.FROZEN: (_("Crab on ice? How very rude."), _("Bit nippy, dear. And I'd know.")),
    Cue.SHIFTED: (_("I do my own scuttling, thank you."), _("Ooh! There's a current here.")),
    Cue.YOUR_EXTRA_TURN: (_("Twice, dear? Don't get a stitch."), _("Here comes a second wave.")),
    Cue.OWN_POP: (_("Just blowing bubbles, dear."), _("Snip! Tidied that away.")),
    Cue.OWN_FREEZE: (_("Cold dip for you, poppet!"), _("Wait a turn before you swim, dear.")),
    Cue.OWN_EXTRA_TURN: (
        _("All these legs. May as well use them."),
        _("One more scuttle, I think."),
    ),
    Cue.SIGNATURE: (
        _("Ahh. A nice bit of wall."),
        _("Nobody jumps me on the edge, dear."),
        _("Sideways is the best ways."),
    ),
}
