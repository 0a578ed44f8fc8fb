"""Baroness Baa, a sheep, who is very grand and fusses over her lambs."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("You may call me Baroness. Lambs, line up!"),
        _("Charmed. Do shut the gate behind you."),
        _("One never goes anywhere without one's flock."),
    ),
    WON: (
        _("Victory! Clover for everyone."),
        _("A splendid effort. You must come to tea."),
        _("Togetherness, my dear. And good wool."),
    ),
    LOST: (
        _("One has been fleeced. Bravo!"),
        _("Well played. One feels a little sheepish."),
        _("Magnificent. Have you thought of herding?"),
    ),
    DREW: (_("A draw. How very civilised."), _("We shall share the meadow, then.")),
    Cue.YOUR_DOUBLE: (
        _("Two lambs! Fetch my smelling salts!"),
        _("A pair! Are you a wolf in there?"),
        _("Good heavens. Twice!"),
    ),
    Cue.YOUR_TRIPLE: (_("One has been positively shorn!"), _("Stop counting my sheep!")),
    Cue.OWN_CHAIN: (
        _("Over the fences, tally-ho!"),
        _("Do count my jumps. Feeling sleepy?"),
        _("One does not trot. One bounds."),
    ),
    Cue.FREE_PIECE: (
        _("A stray! We shall adopt it."),
        _("A gift? How well brought up you are."),
        _("Do mind your flock, my dear."),
    ),
    Cue.LOST_PIECE: (
        _("Cuthbert! Come back this instant!"),
        _("Somebody ring for Bo Peep."),
        _("One is a lamb short. How vexing."),
    ),
    Cue.YOUR_CROWN: (
        _("Royalty! And my wool in this state."),
        _("Who left the gate open?"),
        _("A king. One is outranked."),
    ),
    Cue.OWN_CROWN: (
        _("A tiara. At last."),
        _("One always was destined for the throne."),
        _("Promoted! Mother would be so proud."),
    ),
    Cue.TOOK_KING: (_("Your king is excused."), _("One has butted a monarch. Oops.")),
    Cue.LOST_KING: (_("My heirloom! Oh, the scandal!"), _("My prize ram! He had rosettes!")),
    Cue.POPPED: (_("We do not pop in polite company."), _("Gracious! Nothing left but fluff.")),
    Cue.FROZEN: (_("Fortunately, one is wearing wool."), _("What a frosty reception.")),
    Cue.SHIFTED: (_("One does not care to be herded."), _("Unhand that lamb!")),
    Cue.YOUR_EXTRA_TURN: (_("Twice? One usually queues."), _("Again? Such energy, the young.")),
    Cue.OWN_POP: (_("That one was not on the guest list."), _("Dismissed, with thanks.")),
    Cue.OWN_FREEZE: (_("Behold my iciest stare."), _("You will wait to be announced.")),
    Cue.OWN_EXTRA_TURN: (_("Ladies first. And second."), _("One has not finished, my dear.")),
    Cue.SIGNATURE: (
        _("All together again. Good lambs."),
        _("Hold hooves, everyone!"),
        _("Not a stray in sight. Splendid."),
    ),
}
