"""Gus, a hamster, who thinks of every piece as food."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Hi, I'm Gus. Are you going to eat those?",
        "Round, red and crunchy. My favourite.",
        "Checkers! The game with snacks built in.",
    ),
    WON: (
        "Delicious game. Is there pudding?",
        "I win! Somebody roll me home.",
        "Thanks for dinner! Seconds?",
    ),
    LOST: (
        "My eyes were bigger than my tummy.",
        "Well played. I'm off to eat my feelings.",
        "You win! I blame my tummy.",
    ),
    DREW: ("Half each? I suppose I can share.", "A draw. Like a sandwich with no filling."),
    Cue.YOUR_DOUBLE: (
        "Two at once? And they call ME greedy!",
        "One for each cheek. Respect.",
        "Hey! I was saving those two!",
    ),
    Cue.YOUR_TRIPLE: ("You ate the whole buffet!", "What a mouthful! Teach me!"),
    Cue.OWN_CHAIN: (
        "Mmf! Both cheeks full!",
        "Nom, nom! Can't stop at one.",
        "A meal with courses!",
    ),
    Cue.FREE_PIECE: ("A free sample! Nom.", "Was that for me? Too late.", "Crunchy. And no bill!"),
    Cue.LOST_PIECE: (
        "Oops. I was thinking about lunch.",
        "Hey, who's been in my pantry?",
        "Fine. That one was a bit stale.",
    ),
    Cue.YOUR_CROWN: (
        "Ooh, yours comes with a topping.",
        "A king! That's just a bigger biscuit.",
        "That crown looks like a cheese cracker.",
    ),
    Cue.OWN_CROWN: (
        "Now I can snack backwards!",
        "King-size! My favourite size.",
        "A crown! Is it chocolate inside?",
    ),
    Cue.TOOK_KING: ("Mmm. Royal icing.", "A feast fit for a hamster!"),
    Cue.LOST_KING: ("Not the king-size one!", "I was saving that king for later!"),
    Cue.POPPED: ("Popcorn? And none for me?", "Gone! And nobody even ate it!"),
    Cue.FROZEN: ("Ow, ow, brain freeze!", "If I'm frozen, is there ice cream?"),
    Cue.SHIFTED: ("Hey! Paws off my plate.", "Don't play with my food!"),
    Cue.YOUR_EXTRA_TURN: ("Going back for seconds, eh?", "Two helpings? Leave me some!"),
    Cue.OWN_POP: ("Pop! I love popcorn.", "Gulp. Didn't even chew."),
    Cue.OWN_FREEZE: ("Into the freezer. You'll keep.", "Chill a moment. I'm still chewing."),
    Cue.OWN_EXTRA_TURN: ("Seconds, please!", "One turn is never filling."),
    Cue.SIGNATURE: (
        "Ooh, I spy something tasty.",
        "Hold still, little biscuit.",
        "Sniff, sniff. Is that lunch?",
    ),
}
