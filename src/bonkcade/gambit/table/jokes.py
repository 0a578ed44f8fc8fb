"""The jokes and taunts."""

from enum import StrEnum

from bonkcade.core.rng import Rng


class Deck(StrEnum):
    MOVE = "move"
    CAPTURE = "capture"
    TAUNT = "taunt"
    DANCE = "dance"


FIRST_DANCE = "Dance party unlocked! The pawns are doing their little taxes wiggle."

_MOVE = """
check yourself before you rook yourself
that move was brought to you by the letter L
the bishop has an angle. he always has an angle
the pawns have unionised. they demand a second step
the king would help, but he is working from throne
I'd tell you a rook joke, but it's too straightforward
the knight shift starts now
the queen went out for milk. eight squares away
nobody here is board. please clap
a bold move, said nobody's accountant
the horse was asked for comment. it said neigh
this position is gluten free and strategy free
somewhere a grandmaster just dropped a sandwich
the rook is going through a lot. mostly files
pawns never look back. they have no necks
the bishop's diet is strictly slant-based
it's hip to be on a square
the king takes it one day at a time
that's not a plan, that's a vibe
the knight took the scenic route again
I bought this opening at a pawn shop
the rook's home is his castle. also his body
the queen has no reservations. she just walks in
rank and file, reporting for snacks
chess: the only sport with a sitting ovation
the sprinkles are load-bearing. do not lick
that piece skipped leg day. and legs
the knight is in a stable relationship
the bishop asks that you keep the mass to a minimum
the king's favourite weather is reign
this cake has sixty-four slices and no forks. yet
an opening so rare it is still mooing
the pawn has big dreams and one speed
the queen measured the board. she's a ruler
thinking three moves ahead: lunch, nap, dinner
the rook doesn't cut corners. he lives in them
that square came highly recommended
the horse has no idea what an L is
calculated. on a potato, but calculated
the bishops have never met. different circles
the king got his crown from the dentist
a quiet move. suspiciously quiet. check the cake
development is ahead of schedule and over budget
that's one small step for a piece of frosting
the pawns are paid in exposure
the knight can't sleep. too many mares
the centre has been contacted about its warranty
theory ends here. bring a torch
the queen's calendar is open in all directions
moving is stressful. at least there were no stairs
the rook got a flat. on top
it's all fun and games until it's just games
the bishop's hat is where he keeps the snacks
you can't spell strategy without rat
this move pairs well with a light regret
the king's step counter says four. since March
the pieces asked for a raise. you picked one up
the horse is just two pawns in a coat
a move like that really takes the cake stand
no pawns were consulted in this decision
the rook is a tower of strength and little else
the commentators have left to get waffles
fortune favours the wobbly
the board meeting will now come to disorder
"""

_CAPTURE = """
bonk! that piece owed rent
bonk! served with a side of sprinkles
that piece has been promoted to garnish
gone, but already forgotten
evicted without notice. or pants
rest in pieces. well, piece
it's not a loss, it's a plate upgrade
that one's going on the dessert menu
bonk! please rate your capture out of five
it had two days left until retirement
just desserts, freshly served
that piece is pursuing other opportunities
bonk! the warranty did not cover that
off the board and on the plate: meal prep
thoughts and squares
it has been asked to spend more time with its box
the square was double-booked
bonk! that will leave a crumb
taken for granite. it was marzipan
it went out doing what it loved: standing there
that's the way the rookie crumbles
bonk! a piece of cake, literally
its last words were "is it my turn?"
the confetti was inside it all along
returned to sender, postage due
that piece just got its notice. in the face
bonk! somebody call a pastry medic
another one bites the crust
management thanks it for its wobble
it's in a better place now. slightly to the left
"""

_TAUNT = """
Bold. Illegal, but bold.
Lovely move. Wrong game.
The rulebook just fainted.
Ah yes, the Imaginary Gambit.
Have you considered following any rule at all?
That works great in checkers, probably.
The piece has read its contract, and no.
Wow. No. But wow.
Points for confidence. Zero points, but still.
The glowing squares are not just decor.
Even the horse knows better.
We'll pretend nobody saw that.
Sure, and the cake is a vegetable.
Fifteen centuries of chess, and nobody thought of that.
Your application has been filed under "nope".
Inspired. Please never do it again.
The referee is laughing too hard to whistle.
Close! In the sense that it's on the board.
Innovation is frowned upon here.
A masterpiece, if rules were optional.
Try that again and the pawns will write a letter.
Great idea. Now try a legal one.
"""

_DANCE = """
Dance party unlocked! The bishops only know the diagonal slide.
Dance party unlocked! The rooks are raising their own roofs.
Dance party unlocked! The knights have four left feet.
Dance party unlocked! The king is doing the one-step.
Dance party unlocked! The queen has cleared the floor in eight directions.
Dance party unlocked! It's square dancing. What else would it be?
Dance party unlocked! Hostilities resume after the chorus.
Dance party unlocked! The sprinkles know the DJ.
"""

DECKS = {
    deck: tuple(text.strip().splitlines())
    for deck, text in zip(Deck, (_MOVE, _CAPTURE, _TAUNT, _DANCE), strict=True)
}


def line(deck: Deck, index: int, rng: Rng) -> str:
    """A deck's `index`th line. Each pass uses every line once, and no line comes twice running."""
    lines, deck_rng = DECKS[deck], rng.fork(list(Deck).index(deck))
    turn, place = divmod(index, len(lines))
    order = deck_rng.fork(turn).shuffled(lines)
    if turn and order[0] == deck_rng.fork(turn - 1).shuffled(lines)[-1]:
        order[:2] = order[1], order[0]
    return order[place]
