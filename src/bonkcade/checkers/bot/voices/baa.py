"""Baroness Baa, a sheep, who is very grand and fusses over her lambs."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "You may call me Baroness. Lambs, line up!",
        "Charmed. Do shut the gate behind you.",
        "One never goes anywhere without one's flock.",
    ),
    WON: (
        "Victory! Clover for everyone.",
        "A splendid effort. You must come to tea.",
        "Togetherness, my dear. And good wool.",
    ),
    LOST: (
        "One has been fleeced. Bravo!",
        "Well played. One feels a little sheepish.",
        "Magnificent. Have you thought of herding?",
    ),
    DREW: ("A draw. How very civilised.", "We shall share the meadow, then."),
    Cue.YOUR_DOUBLE: (
        "Two lambs! Fetch my smelling salts!",
        "A pair! Are you a wolf in there?",
        "Good heavens. Twice!",
    ),
    Cue.YOUR_TRIPLE: ("One has been positively shorn!", "Stop counting my sheep!"),
    Cue.OWN_CHAIN: (
        "Over the fences, tally-ho!",
        "Do count my jumps. Feeling sleepy?",
        "One does not trot. One bounds.",
    ),
    Cue.FREE_PIECE: (
        "A stray! We shall adopt it.",
        "A gift? How well brought up you are.",
        "Do mind your flock, my dear.",
    ),
    Cue.LOST_PIECE: (
        "Cuthbert! Come back this instant!",
        "Somebody ring for Bo Peep.",
        "One is a lamb short. How vexing.",
    ),
    Cue.YOUR_CROWN: (
        "Royalty! And my wool in this state.",
        "Who left the gate open?",
        "A king. One is outranked.",
    ),
    Cue.OWN_CROWN: (
        "A tiara. At last.",
        "One always was destined for the throne.",
        "Promoted! Mother would be so proud.",
    ),
    Cue.TOOK_KING: ("Your king is excused.", "One has butted a monarch. Oops."),
    Cue.LOST_KING: ("My heirloom! Oh, the scandal!", "My prize ram! He had rosettes!"),
    Cue.POPPED: ("We do not pop in polite company.", "Gracious! Nothing left but fluff."),
    Cue.FROZEN: ("Fortunately, one is wearing wool.", "What a frosty reception."),
    Cue.SHIFTED: ("One does not care to be herded.", "Unhand that lamb!"),
    Cue.YOUR_EXTRA_TURN: ("Twice? One usually queues.", "Again? Such energy, the young."),
    Cue.OWN_POP: ("That one was not on the guest list.", "Dismissed, with thanks."),
    Cue.OWN_FREEZE: ("Behold my iciest stare.", "You will wait to be announced."),
    Cue.OWN_EXTRA_TURN: ("Ladies first. And second.", "One has not finished, my dear."),
    Cue.SIGNATURE: (
        "All together again. Good lambs.",
        "Hold hooves, everyone!",
        "Not a stray in sight. Splendid.",
    ),
}
