"""Edna, a crab, who is a brisk old seaside aunt."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Edna, dear. I'll be over at the side.",
        "Mind the claws, poppet. Shall we?",
        "Straight ahead is for lobsters.",
    ),
    WON: (
        "Won it sideways! Chin up, poppet.",
        "The tide came in for me, dear.",
        "Snip, snap, that's that. Cup of tea?",
    ),
    LOST: (
        "Well, pickle my barnacles. You won!",
        "Nicely done, dear. I'm hardly crabby at all.",
        "Beaten! I'm off to sulk under a rock.",
    ),
    DREW: ("Half tide, dear. Neither in nor out.", "A draw. We both sidestepped that one."),
    Cue.YOUR_DOUBLE: (
        "Two! You're worse than the gulls.",
        "Well! One for each claw.",
        "Skimming stones, are we?",
    ),
    Cue.YOUR_TRIPLE: ("Great galloping whelks!", "That was a tidal wave, dear!"),
    Cue.OWN_CHAIN: (
        "Snip, snap!",
        "Scuttle, scuttle! Still got it.",
        "That's why I have more than one claw.",
    ),
    Cue.FREE_PIECE: (
        "Look what the tide brought in.",
        "Just a little pinch, dear.",
        "Left on the beach? Then it's mine.",
    ),
    Cue.LOST_PIECE: ("Oh, barnacles.", "Washed away. Never mind.", "Cheeky little shrimp!"),
    Cue.YOUR_CROWN: (
        "King of the sandcastle, are we?",
        "Very smart, dear. Don't get it wet.",
        "A crown! You'll attract seagulls.",
    ),
    Cue.OWN_CROWN: (
        "King crab, if you please!",
        "Ooh, a new sun hat.",
        "All the way there, and all of it sideways.",
    ),
    Cue.TOOK_KING: ("Pinched a king!", "Sunken treasure! Lovely."),
    Cue.LOST_KING: ("My good hat! Overboard!", "There goes my king crab."),
    Cue.POPPED: ("Popped like seaweed!", "Ooh! That rattled my shell."),
    Cue.FROZEN: ("Crab on ice? How very rude.", "Bit nippy, dear. And I'd know."),
    Cue.SHIFTED: ("I do my own scuttling, thank you.", "Ooh! There's a current here."),
    Cue.YOUR_EXTRA_TURN: ("Twice, dear? Don't get a stitch.", "Here comes a second wave."),
    Cue.OWN_POP: ("Just blowing bubbles, dear.", "Snip! Tidied that away."),
    Cue.OWN_FREEZE: ("Cold dip for you, poppet!", "Wait a turn before you swim, dear."),
    Cue.OWN_EXTRA_TURN: ("All these legs. May as well use them.", "One more scuttle, I think."),
    Cue.SIGNATURE: (
        "Ahh. A nice bit of wall.",
        "Nobody jumps me on the edge, dear.",
        "Sideways is the best ways.",
    ),
}
