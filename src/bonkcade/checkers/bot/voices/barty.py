"""Barty, a raccoon, who talks like a market trader."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Barty's the name, swapping's the game!"),
        _("Step right up! Everything must go!"),
        _("Nice pieces, pal. Want to trade?"),
    ),
    WON: (
        _("Pleasure doing business!"),
        _("Sold, to the raccoon in the mask!"),
        _("Come again, pal! Rematches are free."),
    ),
    LOST: (
        _("You drive a hard bargain, pal."),
        _("Out of business! Want a job?"),
        _("You win. Keep the change."),
    ),
    DREW: (_("Broke even! Shake on it?"), _("Fifty-fifty. Fair's fair.")),
    Cue.YOUR_DOUBLE: (
        _("Two in one go? That wasn't on the label!"),
        _("Hey, it's one per customer!"),
        _("A pair! Shall I wrap them?"),
    ),
    Cue.YOUR_TRIPLE: (_("You're clearing my shelves!"), _("Buying in bulk, are we?")),
    Cue.OWN_CHAIN: (
        _("I'll take the lot!"),
        _("Wholesale, my friend. Wholesale."),
        _("Into the sack, and into the sack!"),
    ),
    Cue.FREE_PIECE: (
        _("Free? My favourite price!"),
        _("Finders keepers, pal."),
        _("People throw out the nicest things."),
    ),
    Cue.LOST_PIECE: (
        _("Hey, you forgot to pay!"),
        _("Call that one a free sample."),
        _("I'll put it on your tab."),
    ),
    Cue.YOUR_CROWN: (
        _("Nice crown. What do you want for it?"),
        _("Is that real gold? Can I bite it?"),
        _("That piece just went up in value."),
    ),
    Cue.OWN_CROWN: (
        _("Shiny! Shiny shiny shiny."),
        _("One crown, barely used."),
        _("King of the bins, that's me!"),
    ),
    Cue.TOOK_KING: (_("A king! Collector's item."), _("That crown's going in the window.")),
    Cue.LOST_KING: (_("That was my display model!"), _("My best stock! Careful with it.")),
    Cue.POPPED: (_("You break it, you buy it!"), _("There goes the warranty.")),
    Cue.FROZEN: (_("My assets! Frozen!"), _("Shop's shut. Back in one turn.")),
    Cue.SHIFTED: (_("Please don't handle the goods."), _("Hey, I had that arranged nicely!")),
    Cue.YOUR_EXTRA_TURN: (_("Buy one turn, get one more. Smart."), _("A repeat customer!")),
    Cue.OWN_POP: (_("Pop! No refunds."), _("That item's been discontinued.")),
    Cue.OWN_FREEZE: (_("Please hold. Your turn matters to us."), _("Special offer on ice today!")),
    Cue.OWN_EXTRA_TURN: (_("Two turns for the price of... tokens."), _("But wait, there's more!")),
    Cue.SIGNATURE: (
        _("One for you, one for me!"),
        _("Swapsies! Lovely."),
        _("And that's what I call a deal."),
    ),
}
