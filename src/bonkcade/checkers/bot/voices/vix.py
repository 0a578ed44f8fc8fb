"""Vix, a fox, who is all charm and mischief."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Traps? Me? What a thing to say.",
        "Do come in. Step anywhere you like.",
        "I'm Vix. You can trust me. Mostly.",
    ),
    WON: (
        "Outfoxed, darling. It happens to the best.",
        "Such fun. Do fall by again.",
        "You made me work for that. I liked it.",
    ),
    LOST: (
        "Outfoxed! Are you sure you have no tail?",
        "You win. Those grapes were sour anyway.",
        "Clever, clever. I'm stealing that.",
    ),
    DREW: ("Two sly minds, and no supper.", "A draw. Just as I planned. Probably."),
    Cue.YOUR_DOUBLE: (
        "Two? That's MY trick!",
        "Ooh, sneaky. I approve.",
        "A double. Have you read my diary?",
    ),
    Cue.YOUR_TRIPLE: ("My whiskers! What a raid!", "Who let YOU into the henhouse?"),
    Cue.OWN_CHAIN: (
        "Snap goes the trap.",
        "Pounce, and pounce again.",
        "Oh look, they lined up for me.",
    ),
    Cue.FREE_PIECE: (
        "For me? You shouldn't have.",
        "I'll look after this one, darling.",
        "Light paws, you see.",
    ),
    Cue.LOST_PIECE: (
        "Perhaps I meant that. Perhaps.",
        "Hm. Let's call that bait.",
        "Enjoy it, darling. I'm counting.",
    ),
    Cue.YOUR_CROWN: (
        "A king! They do love to wander.",
        "You slipped past me. How foxy.",
        "Lovely crown. Hold on to it tightly.",
    ),
    Cue.OWN_CROWN: (
        "It goes so well with my tail.",
        "Now I can sneak both ways.",
        "In by the back door, as usual.",
    ),
    Cue.TOOK_KING: ("Kings are so trusting.", "Watch your step, Your Majesty. Oh. Too late."),
    Cue.LOST_KING: ("My king! I had plans for him.", "Ouch. Right in the pride."),
    Cue.POPPED: ("Pop? Where's the artistry?", "Well, that's one way to do it."),
    Cue.FROZEN: ("Splendid. Now I'm an arctic fox.", "Freeze away. I can plot standing still."),
    Cue.SHIFTED: ("Moving MY pieces? How devious.", "Careful. That one might be loaded."),
    Cue.YOUR_EXTRA_TURN: ("Two steps? Tread carefully.", "Again? Somebody's scheming."),
    Cue.OWN_POP: ("Now you see it...", "A trapdoor! Who put that there?"),
    Cue.OWN_FREEZE: ("Stay just like that, darling.", "Shh. Don't move a muscle."),
    Cue.OWN_EXTRA_TURN: ("Look over there! Me again.", "I keep a spare turn in my tail."),
    Cue.SIGNATURE: (
        "Go on, take it. I insist.",
        "Oh no. I've left a piece out. Silly me.",
        "A little present, just for you.",
    ),
}
