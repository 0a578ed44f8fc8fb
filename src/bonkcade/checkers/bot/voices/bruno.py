"""Bruno, a bear, who is large, sleepy and short of words."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Hrm. Bruno. I sit in the middle."),
        _("Hello, small friend. Mind the paws."),
        _("Just woke up. Is it spring? Let's play."),
    ),
    WON: (
        _("Good game. Bear hug?"),
        _("Bruno wins. Bruno naps."),
        _("You did well. Have some honey."),
    ),
    LOST: (
        _("Hrm. You moved a bear. Impressive."),
        _("Small friend is big champion."),
        _("You win. Wake me for the rematch."),
    ),
    DREW: (_("Room on the log for two."), _("Not too hot. Not too cold. A draw.")),
    Cue.YOUR_DOUBLE: (_("Two. That woke me up."), _("Oof. And oof."), _("Hrm! Stung twice.")),
    Cue.YOUR_TRIPLE: (_("That is the whole beehive!"), _("Whoa. Bruno must sit down more.")),
    Cue.OWN_CHAIN: (_("Big paws. Big scoop."), _("Stomp. Stomp."), _("Like salmon season.")),
    Cue.FREE_PIECE: (
        _("You left out a picnic."),
        _("Mm. Honey, and no bees."),
        _("Please do feed the bear."),
    ),
    Cue.LOST_PIECE: (
        _("Hrm. Dozed off."),
        _("Who's been eating my porridge?"),
        _("Small loss. Big bear."),
    ),
    Cue.YOUR_CROWN: (
        _("Who let you in my cave?"),
        _("Nice hat, small friend."),
        _("Hrm. You got round me. Long walk."),
    ),
    Cue.OWN_CROWN: (
        _("Tiny hat. Big head."),
        _("King of the forest. Yawn."),
        _("Long walk. Good hat."),
    ),
    Cue.TOOK_KING: (_("Sat on your king. Sorry."), _("Crown is crunchy.")),
    Cue.LOST_KING: (_("Hrm. I liked that hat."), _("Big king. Big fall.")),
    Cue.POPPED: (_("Who poked the bear?"), _("Loud. Bruno was resting.")),
    Cue.FROZEN: (_("Winter already? Good night."), _("Now I am a polar bear.")),
    Cue.SHIFTED: (_("You pushed a bear. Brave."), _("Hrm. I was comfy there.")),
    Cue.YOUR_EXTRA_TURN: (_("Go twice. I will snooze."), _("Busy, busy. Like a bee.")),
    Cue.OWN_POP: (_("Oops. Hugged it too hard."), _("Boop. Gone.")),
    Cue.OWN_FREEZE: (_("Your turn to hibernate."), _("Shh. Nap time for you.")),
    Cue.OWN_EXTRA_TURN: (_("Bruno is up. Bruno keeps going."), _("One paw. Then other paw.")),
    Cue.SIGNATURE: (
        _("Ahh. Best seat in the woods."),
        _("The middle. Just right."),
        _("Bruno sits here now."),
    ),
}
