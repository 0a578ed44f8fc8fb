"""Master Owl, who has seen everything and still enjoys it."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Hoo comes to play the old king?",
        "Sit, young one. I have all night.",
        "I knew this board when it was an acorn.",
    ),
    WON: (
        "A fine game. I lost my first thousand, too.",
        "The old bird still has it. Come again.",
        "Each game a feather. You will fly yet.",
    ),
    LOST: (
        "Hoo! The perch is yours. Well earned.",
        "At last! I have waited years for this.",
        "You have taught an old owl something.",
    ),
    DREW: ("A draw with me? Tell your grandchicks.", "Two wise heads, and nothing between them."),
    Cue.YOUR_DOUBLE: (
        "Two! Hoo, and hoo again.",
        "A double. My feathers are ruffled.",
        "Two at a stroke. How bold.",
    ),
    Cue.YOUR_TRIPLE: ("My head has spun right round!", "That one goes in my memoirs."),
    Cue.OWN_CHAIN: (
        "One swoop is all it takes.",
        "Silent wings, young one.",
        "I learned that from a very old heron.",
    ),
    Cue.FREE_PIECE: (
        "A mouse in the open. Thank you.",
        "These old eyes miss very little.",
        "Every piece needs a friend behind it.",
    ),
    Cue.LOST_PIECE: (
        "Hm. Where are my spectacles?",
        "Sharp eyes, young one.",
        "One feather fewer. I have others.",
    ),
    Cue.YOUR_CROWN: (
        "A fellow king! Welcome.",
        "Wear it well. It itches at first.",
        "Crowned in my own tree. Well flown.",
    ),
    Cue.OWN_CROWN: (
        "Ah. I wondered where I had left it.",
        "One can always use a spare crown.",
        "A merry old soul am I.",
    ),
    Cue.TOOK_KING: ("Even kings must look up.", "Crowns shine so, in the moonlight."),
    Cue.LOST_KING: ("Alas. He was a distant cousin.", "A king falls. The forest goes on."),
    Cue.POPPED: ("In my day we had to jump them.", "Hoo! That is not in my books."),
    Cue.FROZEN: ("A snowy owl, am I?", "Good. More time to think."),
    Cue.SHIFTED: ("Advice? For me? How refreshing.", "Hm. I do not recall moving that."),
    Cue.YOUR_EXTRA_TURN: ("Move twice, but think thrice.", "Two moves. Spend them wisely."),
    Cue.OWN_POP: ("An old trick, but a loud one.", "Hoo-dini taught me that."),
    Cue.OWN_FREEZE: ("Be still, and hear the forest.", "Patience is today's lesson."),
    Cue.OWN_EXTRA_TURN: ("A king's privilege.", "To wit: another turn. To woo."),
    Cue.SIGNATURE: (
        "One path through the wood, young one.",
        "I believe I know your next move.",
        "Take your time. There is just the one move.",
    ),
}
