"""Bruno, a bear, who is large, sleepy and short of words."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Hrm. Bruno. I sit in the middle.",
        "Hello, small friend. Mind the paws.",
        "Just woke up. Is it spring? Let's play.",
    ),
    WON: ("Good game. Bear hug?", "Bruno wins. Bruno naps.", "You did well. Have some honey."),
    LOST: (
        "Hrm. You moved a bear. Impressive.",
        "Small friend is big champion.",
        "You win. Wake me for the rematch.",
    ),
    DREW: ("Room on the log for two.", "Not too hot. Not too cold. A draw."),
    Cue.YOUR_DOUBLE: ("Two. That woke me up.", "Oof. And oof.", "Hrm! Stung twice."),
    Cue.YOUR_TRIPLE: ("That is the whole beehive!", "Whoa. Bruno must sit down more."),
    Cue.OWN_CHAIN: ("Big paws. Big scoop.", "Stomp. Stomp.", "Like salmon season."),
    Cue.FREE_PIECE: (
        "You left out a picnic.",
        "Mm. Honey, and no bees.",
        "Please do feed the bear.",
    ),
    Cue.LOST_PIECE: ("Hrm. Dozed off.", "Who's been eating my porridge?", "Small loss. Big bear."),
    Cue.YOUR_CROWN: (
        "Who let you in my cave?",
        "Nice hat, small friend.",
        "Hrm. You got round me. Long walk.",
    ),
    Cue.OWN_CROWN: ("Tiny hat. Big head.", "King of the forest. Yawn.", "Long walk. Good hat."),
    Cue.TOOK_KING: ("Sat on your king. Sorry.", "Crown is crunchy."),
    Cue.LOST_KING: ("Hrm. I liked that hat.", "Big king. Big fall."),
    Cue.POPPED: ("Who poked the bear?", "Loud. Bruno was resting."),
    Cue.FROZEN: ("Winter already? Good night.", "Now I am a polar bear."),
    Cue.SHIFTED: ("You pushed a bear. Brave.", "Hrm. I was comfy there."),
    Cue.YOUR_EXTRA_TURN: ("Go twice. I will snooze.", "Busy, busy. Like a bee."),
    Cue.OWN_POP: ("Oops. Hugged it too hard.", "Boop. Gone."),
    Cue.OWN_FREEZE: ("Your turn to hibernate.", "Shh. Nap time for you."),
    Cue.OWN_EXTRA_TURN: ("Bruno is up. Bruno keeps going.", "One paw. Then other paw."),
    Cue.SIGNATURE: (
        "Ahh. Best seat in the woods.",
        "The middle. Just right.",
        "Bruno sits here now.",
    ),
}
