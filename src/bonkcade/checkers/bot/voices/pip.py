"""Pip, a duckling, to whom everything is new and wonderful."""

from bonkcade.checkers.bot.cues import Cue
from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON

VOICE: dict[str, tuple[str, ...]] = {
    HELLO: (
        "Peep! I hatched on Tuesday. Let's play!",
        "Hello! Are these biscuits? Can I eat one?",
        "I know nearly some of the rules!",
    ),
    WON: (
        "I won? I won! What do I do now?",
        "Peep peep! Wait till I tell the pond!",
        "That was fun! Again? You can win the next one!",
    ),
    LOST: (
        "You won! I came second! Hooray for us!",
        "That was the best losing I ever did!",
        "You're so clever. Are you my mum?",
    ),
    DREW: ("We both won! Or is it neither? Peep!", "A draw! I'll fetch my crayons!"),
    Cue.YOUR_DOUBLE: (
        "Two hops! Are you a frog?",
        "Boing, boing! Oh. Those were mine.",
        "You can do it TWICE?",
    ),
    Cue.YOUR_TRIPLE: ("So many hops! I can't count that high!", "All my ducks were in a row!"),
    Cue.OWN_CHAIN: (
        "Hop, hop! Did you see me?",
        "Wheee! I couldn't stop!",
        "Stepping stones! Just like the pond!",
    ),
    Cue.FREE_PIECE: (
        "Oh! I tripped over one of yours.",
        "I found one! Can I keep it?",
        "I did a jump! A real one!",
    ),
    Cue.LOST_PIECE: (
        "Bye-bye, little piece!",
        "Ooh, where's that one going?",
        "I didn't see that. I never do!",
    ),
    Cue.YOUR_CROWN: (
        "You got a shiny hat!",
        "Ooh! Is it that piece's birthday?",
        "A king! Should I curtsy?",
    ),
    Cue.OWN_CROWN: (
        "A hat! I got a hat!",
        "Look! I'm a big duck now!",
        "I ran out of board and got a prize!",
    ),
    Cue.TOOK_KING: ("Oops! I hopped on your king.", "Sorry, Your Majesty! Peep!"),
    Cue.LOST_KING: ("My hat! I was wearing that!", "Oh no, that was my fancy one."),
    Cue.POPPED: ("Eep! Was that a bubble?", "It went pop! Do they all do that?"),
    Cue.FROZEN: ("Brrr! Who froze the pond?", "My f-f-feet are stuck!"),
    Cue.SHIFTED: ("Ooh, it walks by itself!", "Thank you! Was I going that way?"),
    Cue.YOUR_EXTRA_TURN: ("Two goes? Lucky you!", "I'll wait. I'm good at waiting. Is it over?"),
    Cue.OWN_POP: ("I only gave it a little peck!", "Pop! I didn't know I could do that!"),
    Cue.OWN_FREEZE: ("Let's play statues! You first!", "I made it snow! Peep!"),
    Cue.OWN_EXTRA_TURN: ("Again, again! Me again!", "One go for each foot!"),
    Cue.SIGNATURE: (
        "Waddle, waddle, waddle!",
        "This one's my favourite. Off we go!",
        "Keep going, little piece!",
    ),
}
