"""Dash, a hare, for whom everything is a race."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("I'm Dash! Readysetgo!"),
        _("Race you to the other side!"),
        _("No naps this time. I've learned my lesson."),
    ),
    WON: (
        _("First place! Lap of honour!"),
        _("Zoom! Good race. Get your breath back!"),
        _("Gold for the hare! Tell the tortoise!"),
    ),
    LOST: (
        _("Slow and steady? Not AGAIN!"),
        _("You win! I took a wrong turn, very fast."),
        _("Silver medal! Great race, champ."),
    ),
    DREW: (_("A photo finish!"), _("Dead heat! By a whisker.")),
    Cue.YOUR_DOUBLE: (
        _("Two hurdles! Nice legs!"),
        _("Whoa! Hopping is MY thing!"),
        _("A double! I blinked and missed it."),
    ),
    Cue.YOUR_TRIPLE: (_("That hop is a track record!"), _("Are you part kangaroo?")),
    Cue.OWN_CHAIN: (
        _("Hurdles! I love hurdles!"),
        _("Boing, boing, coming through!"),
        _("No brakes! Sorry!"),
    ),
    Cue.FREE_PIECE: (
        _("That one was in my lane."),
        _("Yoink! Can't stop!"),
        _("Picked one up on the way!"),
    ),
    Cue.LOST_PIECE: (
        _("Oof! Look first, THEN leap."),
        _("Tripped on my own ears."),
        _("Runner down! Keep going, team!"),
    ),
    Cue.YOUR_CROWN: (
        _("Hey, that's a finish line you crossed!"),
        _("A crown! What was your time?"),
        _("Nice sprint! Who's your coach?"),
    ),
    Cue.OWN_CROWN: (
        _("Over the line! Where's my medal?"),
        _("Crowned! Mind the ears."),
        _("Made it! Now for the run back!"),
    ),
    Cue.TOOK_KING: (_("Overtook a king!"), _("Beep beep, Your Majesty!")),
    Cue.LOST_KING: (_("I ran all that way for that king!"), _("My champion! Oh, carrots.")),
    Cue.POPPED: (_("Was that the starting pistol?"), _("Yikes! A puncture!")),
    Cue.FROZEN: (_("Stand still? Me? For a WHOLE turn?"), _("Can't. Move. Must. Zoom.")),
    Cue.SHIFTED: (_("Hey, no pushing on the track!"), _("I can run by myself, thanks!")),
    Cue.YOUR_EXTRA_TURN: (_("You're lapping me!"), _("Two turns? Now that's speedy.")),
    Cue.OWN_POP: (_("Sonic boom!"), _("Pop! Too quick to see.")),
    Cue.OWN_FREEZE: (_("Red light for you! Green for me!"), _("Take a breather. I won't!")),
    Cue.OWN_EXTRA_TURN: (_("Second wind!"), _("So fast I go twice!")),
    Cue.SIGNATURE: (
        _("I can see the finish line!"),
        _("Home stretch! One row to go!"),
        _("Nearly there, nearly there!"),
    ),
}
