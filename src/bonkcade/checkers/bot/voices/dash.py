"""Dash, a hare, for whom everything is a race."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "I'm Dash! Readysetgo!",
        "Race you to the other side!",
        "No naps this time. I've learned my lesson.",
    ),
    WON: (
        "First place! Lap of honour!",
        "Zoom! Good race. Get your breath back!",
        "Gold for the hare! Tell the tortoise!",
    ),
    LOST: (
        "Slow and steady? Not AGAIN!",
        "You win! I took a wrong turn, very fast.",
        "Silver medal! Great race, champ.",
    ),
    DREW: ("A photo finish!", "Dead heat! By a whisker."),
    Cue.YOUR_DOUBLE: (
        "Two hurdles! Nice legs!",
        "Whoa! Hopping is MY thing!",
        "A double! I blinked and missed it.",
    ),
    Cue.YOUR_TRIPLE: ("That hop is a track record!", "Are you part kangaroo?"),
    Cue.OWN_CHAIN: (
        "Hurdles! I love hurdles!",
        "Boing, boing, coming through!",
        "No brakes! Sorry!",
    ),
    Cue.FREE_PIECE: ("That one was in my lane.", "Yoink! Can't stop!", "Picked one up on the way!"),
    Cue.LOST_PIECE: (
        "Oof! Look first, THEN leap.",
        "Tripped on my own ears.",
        "Runner down! Keep going, team!",
    ),
    Cue.YOUR_CROWN: (
        "Hey, that's a finish line you crossed!",
        "A crown! What was your time?",
        "Nice sprint! Who's your coach?",
    ),
    Cue.OWN_CROWN: (
        "Over the line! Where's my medal?",
        "Crowned! Mind the ears.",
        "Made it! Now for the run back!",
    ),
    Cue.TOOK_KING: ("Overtook a king!", "Beep beep, Your Majesty!"),
    Cue.LOST_KING: ("I ran all that way for that king!", "My champion! Oh, carrots."),
    Cue.POPPED: ("Was that the starting pistol?", "Yikes! A puncture!"),
    Cue.FROZEN: ("Stand still? Me? For a WHOLE turn?", "Can't. Move. Must. Zoom."),
    Cue.SHIFTED: ("Hey, no pushing on the track!", "I can run by myself, thanks!"),
    Cue.YOUR_EXTRA_TURN: ("You're lapping me!", "Two turns? Now that's speedy."),
    Cue.OWN_POP: ("Sonic boom!", "Pop! Too quick to see."),
    Cue.OWN_FREEZE: ("Red light for you! Green for me!", "Take a breather. I won't!"),
    Cue.OWN_EXTRA_TURN: ("Second wind!", "So fast I go twice!"),
    Cue.SIGNATURE: (
        "I can see the finish line!",
        "Home stretch! One row to go!",
        "Nearly there, nearly there!",
    ),
}
