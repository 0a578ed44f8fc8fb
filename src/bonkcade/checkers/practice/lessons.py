"""Bonk School, as Master Owl teaches it."""

from functools import partial

from bonkcade.checkers.tokens.setup import POWERS, PURE
from bonkcade.core.practice.exercises import Lesson, step
from bonkcade.core.text import _

pure, arcade = partial(step, PURE), partial(step, POWERS)

# fmt: off
LESSONS = (
    Lesson("steps", _("Steps and jumps"), (
        pure("B:W30,31:B11",
             _("A piece steps one square forward, on the slant: tap yours, then a dot."),
             "11-15|11-16", _("Hoo! A fine first step.")),
        pure("B:W18,32:B15",
             _("To capture a piece, jump over it to the empty square beyond."),
             "15x22", _("Gone!")),
        pure("B:W22,32:B15",
             _("They can jump you too, so take the step that is safe."),
             "15-19", _("Look before you step, and you'll go far.")),
    )),
    Lesson("forced", _("Forced jumps"), (
        pure("B:W19,29,30:B2,3,15",
             _("If you can jump you must, so only the ringed piece may move."),
             "15x24", _("No choice, but no complaints.")),
        pure("B:W18,19,26,31:B15",
             _("With two jumps you may choose, so pick the one that they can't jump back."),
             "15x24", _("Wisely done.")),
        pure("B:W22,29:B8,11,15",
             _("They must jump too: step right up to their piece, and then jump it back."),
             "15-18, 22x15, 11x18", _("A fair trade.")),
    )),
    Lesson("chains", _("Double jumps"), (
        pure("B:W14,23,29:B9",
             _("If you can jump again with the same piece, keep going."),
             "9x18x27", _("Two at once!")),
        pure("B:W7,15,23,29:B2",
             _("A chain can turn corners, so follow it to the end."), "2x11x18x27", _("A triple!")),
        pure("B:W14,15,24,29:B10",
             _("There are two ways to start, so choose the one that takes more."),
             "10x19x28", _("Count first, and then jump.")),
    )),
    Lesson("kings", _("Kings"), (
        pure("B:W13:B26",
             _("Reach the far row, and your piece is crowned."),
             "26-30|26-31", _("Long live the king!")),
        pure("B:W23,21:BK27",
             _("A king can go backwards too, so jump toward home."), "27x18", _("Most regal.")),
        pure("B:W23,15,21:BK26",
             _("You win by taking every piece, or leaving them no move: start with these two."),
             "26x19x10", _("Kings win endings, so hurry to make one.")),
    )),
    Lesson("shots", _("Two for one"), (
        pure("B:W26,28,32:B12,16,20",
             _("Give your front piece up, so that they must jump, and then take two."),
             "20-24, 28x19, 16x23x30", _("Two for one, and a crown. That is called a shot.")),
        pure("B:W22,23,29:B8,11,14,15",
             _("Find the gift that lets you jump twice."),
             "15-18, 22x15, 11x18x27", _("Beware of gifts, for they can do it to you.")),
    )),
    Lesson("powers", _("Powers"), (
        arcade("B:W21,22,K15:B1,2,3",
               _("Good moves earn tokens for powers: press Pop, and then tap their king."),
               "pop 15", _("Pop! And it's still your move.")),
        arcade("B:W22,29:B4,13",
               _("Press Freeze, step up to their nearest piece, and jump it while they shiver."),
               "freeze, 13-17, 17x26", _("Frozen stiff.")),
        arcade("B:W22,30:B4,15",
               _("Press Shift, push their front piece next to yours, and then jump it."),
               "shift 22-18, 15x22", _("They have powers too, mind. You're ready for Pip!")),
    )),
)
