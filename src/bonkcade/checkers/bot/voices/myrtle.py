"""Myrtle, a shy tortoise, who would rather be at home."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Oh. Hello. I'll just be back here.",
        "Um. I'm Myrtle. No sudden moves, please.",
        "I'd come out to say hi, but it's cosy in here.",
    ),
    WON: (
        "Oh my. I won. Sorry. But also, yay.",
        "I won? Please don't make me give a speech.",
        "That was lovely. Do visit again. Quietly.",
    ),
    LOST: (
        "Well done. I'm clapping, inside my shell.",
        "You won. That was almost not scary.",
        "Oh, good game. I need a little lie-down.",
    ),
    DREW: ("A draw. Nobody has to be looked at.", "Oh good. No fuss for anyone."),
    Cue.YOUR_DOUBLE: (
        "Eek! And eek again!",
        "Two? I knew outside was a mistake.",
        "Oh dear. Oh dear. That's one each.",
    ),
    Cue.YOUR_TRIPLE: ("I'm going in. Call me in spring.", "So many! I can't look."),
    Cue.OWN_CHAIN: (
        "Goodness. Was that me?",
        "Excuse me. Pardon me. So sorry.",
        "I haven't moved so fast in years.",
    ),
    Cue.FREE_PIECE: (
        "Um. I think you dropped this.",
        "I'll just take this, if nobody minds.",
        "A present? I'm blushing.",
    ),
    Cue.LOST_PIECE: (
        "I told that one to stay indoors.",
        "Oh. I was hiding my eyes.",
        "That's what I get for sticking my neck out.",
    ),
    Cue.YOUR_CROWN: (
        "A king, in my house? I haven't tidied!",
        "Oh no. Visitors.",
        "Please wipe your feet, Your Majesty.",
    ),
    Cue.OWN_CROWN: (
        "A crown? But people will look at me.",
        "Oh my. I'm such a long way from home.",
        "Does it come in a quieter colour?",
    ),
    Cue.TOOK_KING: ("Terribly sorry, Your Majesty.", "I jumped a king. Don't tell anyone."),
    Cue.LOST_KING: ("It took me ages to walk there.", "Crowns only attract attention."),
    Cue.POPPED: ("Eep! Loud noises!", "Oh! I jumped right out of my shell."),
    Cue.FROZEN: ("Oh good. Hibernation.", "I wasn't going anywhere anyway."),
    Cue.SHIFTED: ("Oh! I wasn't ready to go out.", "Please don't pick me up."),
    Cue.YOUR_EXTRA_TURN: ("After you. And after you again.", "Take two. I'm in no hurry."),
    Cue.OWN_POP: ("Pop. Sorry. Was that too loud?", "Oh dear. I sneezed."),
    Cue.OWN_FREEZE: ("Could you, um, hold still a bit?", "I just need a moment to myself."),
    Cue.OWN_EXTRA_TURN: ("May I go twice? I'm very slow.", "Two steps in one day. How daring."),
    Cue.SIGNATURE: (
        "My back row is staying right here.",
        "Four at home, all snug.",
        "The door is shut. Nobody's in.",
    ),
}
