"""Myrtle, a shy tortoise, who would rather be at home."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Oh. Hello. I'll just be back here."),
        _("Um. I'm Myrtle. No sudden moves, please."),
        _("I'd come out to say hi, but it's cosy in here."),
    ),
    WON: (
        _("Oh my. I won. Sorry. But also, yay."),
        _("I won? Please don't make me give a speech."),
        _("That was lovely. Do visit again. Quietly."),
    ),
    LOST: (
        _("Well done. I'm clapping, inside my shell."),
        _("You won. That was almost not scary."),
        _("Oh, good game. I need a little lie-down."),
    ),
    DREW: (_("A draw. Nobody has to be looked at."), _("Oh good. No fuss for anyone.")),
    Cue.YOUR_DOUBLE: (
        _("Eek! And eek again!"),
        _("Two? I knew outside was a mistake."),
        _("Oh dear. Oh dear. That's one each."),
    ),
    Cue.YOUR_TRIPLE: (_("I'm going in. Call me in spring."), _("So many! I can't look.")),
    Cue.OWN_CHAIN: (
        _("Goodness. Was that me?"),
        _("Excuse me. Pardon me. So sorry."),
        _("I haven't moved so fast in years."),
    ),
    Cue.FREE_PIECE: (
        _("Um. I think you dropped this."),
        _("I'll just take this, if nobody minds."),
        _("A present? I'm blushing."),
    ),
    Cue.LOST_PIECE: (
        _("I told that one to stay indoors."),
        _("Oh. I was hiding my eyes."),
        _("That's what I get for sticking my neck out."),
    ),
    Cue.YOUR_CROWN: (
        _("A king, in my house? I haven't tidied!"),
        _("Oh no. Visitors."),
        _("Please wipe your feet, Your Majesty."),
    ),
    Cue.OWN_CROWN: (
        _("A crown? But people will look at me."),
        _("Oh my. I'm such a long way from home."),
        _("Does it come in a quieter colour?"),
    ),
    Cue.TOOK_KING: (_("Terribly sorry, Your Majesty."), _("I jumped a king. Don't tell anyone.")),
    Cue.LOST_KING: (_("It took me ages to walk there."), _("Crowns only attract attention.")),
    Cue.POPPED: (_("Eep! Loud noises!"), _("Oh! I jumped right out of my shell.")),
    Cue.FROZEN: (_("Oh good. Hibernation."), _("I wasn't going anywhere anyway.")),
    Cue.SHIFTED: (_("Oh! I wasn't ready to go out."), _("Please don't pick me up.")),
    Cue.YOUR_EXTRA_TURN: (_("After you. And after you again."), _("Take two. I'm in no hurry.")),
    Cue.OWN_POP: (_("Pop. Sorry. Was that too loud?"), _("Oh dear. I sneezed.")),
    Cue.OWN_FREEZE: (_("Could you, um, hold still a bit?"), _("I just need a moment to myself.")),
    Cue.OWN_EXTRA_TURN: (
        _("May I go twice? I'm very slow."),
        _("Two steps in one day. How daring."),
    ),
    Cue.SIGNATURE: (
        _("My back row is staying right here."),
        _("Four at home, all snug."),
        _("The door is shut. Nobody's in."),
    ),
}
