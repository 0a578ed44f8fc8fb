"""Pip, a duckling, to whom everything is new and wonderful."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _

VOICE = {
    HELLO: (
        _("Peep! I hatched on Tuesday. Let's play!"),
        _("Hello! Are these biscuits? Can I eat one?"),
        _("I know nearly some of the rules!"),
    ),
    WON: (
        _("I won? I won! What do I do now?"),
        _("Peep peep! Wait till I tell the pond!"),
        _("That was fun! Again? You can win the next one!"),
    ),
    LOST: (
        _("You won! I came second! Hooray for us!"),
        _("That was the best losing I ever did!"),
        _("You're so clever. Are you my mum?"),
    ),
    DREW: (_("We both won! Or is it neither? Peep!"), _("A draw! I'll fetch my crayons!")),
    Cue.YOUR_DOUBLE: (
        _("Two hops! Are you a frog?"),
        _("Boing, boing! Oh. Those were mine."),
        _("You can do it TWICE?"),
    ),
    Cue.YOUR_TRIPLE: (
        _("So many hops! I can't count that high!"),
        _("All my ducks were in a row!"),
    ),
    Cue.OWN_CHAIN: (
        _("Hop, hop! Did you see me?"),
        _("Wheee! I couldn't stop!"),
        _("Stepping stones! Just like the pond!"),
    ),
    Cue.FREE_PIECE: (
        _("Oh! I tripped over one of yours."),
        _("I found one! Can I keep it?"),
        _("I did a jump! A real one!"),
    ),
    Cue.LOST_PIECE: (
        _("Bye-bye, little piece!"),
        _("Ooh, where's that one going?"),
        _("I didn't see that. I never do!"),
    ),
    Cue.YOUR_CROWN: (
        _("You got a shiny hat!"),
        _("Ooh! Is it that piece's birthday?"),
        _("A king! Should I curtsy?"),
    ),
    Cue.OWN_CROWN: (
        _("A hat! I got a hat!"),
        _("Look! I'm a big duck now!"),
        _("I ran out of board and got a prize!"),
    ),
    Cue.TOOK_KING: (_("Oops! I hopped on your king."), _("Sorry, Your Majesty! Peep!")),
    Cue.LOST_KING: (_("My hat! I was wearing that!"), _("Oh no, that was my fancy one.")),
    Cue.POPPED: (_("Eep! Was that a bubble?"), _("It went pop! Do they all do that?")),
    Cue.FROZEN: (_("Brrr! Who froze the pond?"), _("My f-f-feet are stuck!")),
    Cue.SHIFTED: (_("Ooh, it walks by itself!"), _("Thank you! Was I going that way?")),
    Cue.YOUR_EXTRA_TURN: (
        _("Two goes? Lucky you!"),
        _("I'll wait. I'm good at waiting. Is it over?"),
    ),
    Cue.OWN_POP: (_("I only gave it a little peck!"), _("Pop! I didn't know I could do that!")),
    Cue.OWN_FREEZE: (_("Let's play statues! You first!"), _("I made it snow! Peep!")),
    Cue.OWN_EXTRA_TURN: (_("Again, again! Me again!"), _("One go for each foot!")),
    Cue.SIGNATURE: (
        _("Waddle, waddle, waddle!"),
        _("This one's my favourite. Off we go!"),
        _("Keep going, little piece!"),
    ),
}
