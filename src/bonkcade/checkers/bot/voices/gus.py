"""Gus, a hamster, who thinks of every piece as food."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Hi, I'm Gus. Are you going to eat those?"),
        _("Round, red and crunchy. My favourite."),
        _("Checkers! The game with snacks built in."),
    ),
    WON: (
        _("Delicious game. Is there pudding?"),
        _("I win! Somebody roll me home."),
        _("Thanks for dinner! Seconds?"),
    ),
    LOST: (
        _("My eyes were bigger than my tummy."),
        _("Well played. I'm off to eat my feelings."),
        _("You win! I blame my tummy."),
    ),
    DREW: (_("Half each? I suppose I can share."), _("A draw. Like a sandwich with no filling.")),
    Cue.YOUR_DOUBLE: (
        _("Two at once? And they call ME greedy!"),
        _("One for each cheek. Respect."),
        _("Hey! I was saving those two!"),
    ),
    Cue.YOUR_TRIPLE: (_("You ate the whole buffet!"), _("What a mouthful! Teach me!")),
    Cue.OWN_CHAIN: (
        _("Mmf! Both cheeks full!"),
        _("Nom, nom! Can't stop at one."),
        _("A meal with courses!"),
    ),
    Cue.FREE_PIECE: (
        _("A free sample! Nom."),
        _("Was that for me? Too late."),
        _("Crunchy. And no bill!"),
    ),
    Cue.LOST_PIECE: (
        _("Oops. I was thinking about lunch."),
        _("Hey, who's been in my pantry?"),
        _("Fine. That one was a bit stale."),
    ),
    Cue.YOUR_CROWN: (
        _("Ooh, yours comes with a topping."),
        _("A king! That's just a bigger biscuit."),
        _("That crown looks like a cheese cracker."),
    ),
    Cue.OWN_CROWN: (
        _("Now I can snack backwards!"),
        _("King-size! My favourite size."),
        _("A crown! Is it chocolate inside?"),
    ),
    Cue.TOOK_KING: (_("Mmm. Royal icing."), _("A feast fit for a hamster!")),
    Cue.LOST_KING: (_("Not the king-size one!"), _("I was saving that king for later!")),
    Cue.POPPED: (_("Popcorn? And none for me?"), _("Gone! And nobody even ate it!")),
    Cue.FROZEN: (_("Ow, ow, brain freeze!"), _("If I'm frozen, is there ice cream?")),
    Cue.SHIFTED: (_("Hey! Paws off my plate."), _("Don't play with my food!")),
    Cue.YOUR_EXTRA_TURN: (_("Going back for seconds, eh?"), _("Two helpings? Leave me some!")),
    Cue.OWN_POP: (_("Pop! I love popcorn."), _("Gulp. Didn't even chew.")),
    Cue.OWN_FREEZE: (_("Into the freezer. You'll keep."), _("Chill a moment. I'm still chewing.")),
    Cue.OWN_EXTRA_TURN: (_("Seconds, please!"), _("One turn is never filling.")),
    Cue.SIGNATURE: (
        _("Ooh, I spy something tasty."),
        _("Hold still, little biscuit."),
        _("Sniff, sniff. Is that lunch?"),
    ),
}
