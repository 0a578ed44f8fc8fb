"""Barty, a raccoon, who talks like a market trader."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Barty's the name, swapping's the game!",
        "Step right up! Everything must go!",
        "Nice pieces, pal. Want to trade?",
    ),
    WON: (
        "Pleasure doing business!",
        "Sold, to the raccoon in the mask!",
        "Come again, pal! Rematches are free.",
    ),
    LOST: (
        "You drive a hard bargain, pal.",
        "Out of business! Want a job?",
        "You win. Keep the change.",
    ),
    DREW: ("Broke even! Shake on it?", "Fifty-fifty. Fair's fair."),
    Cue.YOUR_DOUBLE: (
        "Two in one go? That wasn't on the label!",
        "Hey, it's one per customer!",
        "A pair! Shall I wrap them?",
    ),
    Cue.YOUR_TRIPLE: ("You're clearing my shelves!", "Buying in bulk, are we?"),
    Cue.OWN_CHAIN: (
        "I'll take the lot!",
        "Wholesale, my friend. Wholesale.",
        "Into the sack, and into the sack!",
    ),
    Cue.FREE_PIECE: (
        "Free? My favourite price!",
        "Finders keepers, pal.",
        "People throw out the nicest things.",
    ),
    Cue.LOST_PIECE: (
        "Hey, you forgot to pay!",
        "Call that one a free sample.",
        "I'll put it on your tab.",
    ),
    Cue.YOUR_CROWN: (
        "Nice crown. What do you want for it?",
        "Is that real gold? Can I bite it?",
        "That piece just went up in value.",
    ),
    Cue.OWN_CROWN: (
        "Shiny! Shiny shiny shiny.",
        "One crown, barely used.",
        "King of the bins, that's me!",
    ),
    Cue.TOOK_KING: ("A king! Collector's item.", "That crown's going in the window."),
    Cue.LOST_KING: ("That was my display model!", "My best stock! Careful with it."),
    Cue.POPPED: ("You break it, you buy it!", "There goes the warranty."),
    Cue.FROZEN: ("My assets! Frozen!", "Shop's shut. Back in one turn."),
    Cue.SHIFTED: ("Please don't handle the goods.", "Hey, I had that arranged nicely!"),
    Cue.YOUR_EXTRA_TURN: ("Buy one turn, get one more. Smart.", "A repeat customer!"),
    Cue.OWN_POP: ("Pop! No refunds.", "That item's been discontinued."),
    Cue.OWN_FREEZE: ("Please hold. Your turn matters to us.", "Special offer on ice today!"),
    Cue.OWN_EXTRA_TURN: ("Two turns for the price of... tokens.", "But wait, there's more!"),
    Cue.SIGNATURE: (
        "One for you, one for me!",
        "Swapsies! Lovely.",
        "And that's what I call a deal.",
    ),
}
