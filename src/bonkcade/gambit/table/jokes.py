"""The jokes and taunts."""

from enum import StrEnum

from bonkcade.core.rng import Rng
from bonkcade.core.text import Text, _


class Deck(StrEnum):
    MOVE = "move"
    CAPTURE = "capture"
    TAUNT = "taunt"
    DANCE = "dance"


FIRST_DANCE = _("Dance party unlocked! The pawns are doing their little taxes wiggle.")

_MOVE = (
    _("check yourself before you rook yourself"),
    _("that move was brought to you by the letter L"),
    _("the bishop has an angle. he always has an angle"),
    _("the pawns have unionised. they demand a second step"),
    _("the king would help, but he is working from throne"),
    _("I'd tell you a rook joke, but it's too straightforward"),
    _("the knight shift starts now"),
    _("the queen went out for milk. eight squares away"),
    _("nobody here is board. please clap"),
    _("a bold move, said nobody's accountant"),
    _("the horse was asked for comment. it said neigh"),
    _("this position is gluten free and strategy free"),
    _("somewhere a grandmaster just dropped a sandwich"),
    _("the rook is going through a lot. mostly files"),
    _("pawns never look back. they have no necks"),
    _("the bishop's diet is strictly slant-based"),
    _("it's hip to be on a square"),
    _("the king takes it one day at a time"),
    _("that's not a plan, that's a vibe"),
    _("the knight took the scenic route again"),
    _("I bought this opening at a pawn shop"),
    _("the rook's home is his castle. also his body"),
    _("the queen has no reservations. she just walks in"),
    _("rank and file, reporting for snacks"),
    _("chess: the only sport with a sitting ovation"),
    _("the sprinkles are load-bearing. do not lick"),
    _("that piece skipped leg day. and legs"),
    _("the knight is in a stable relationship"),
    _("the bishop asks that you keep the mass to a minimum"),
    _("the king's favourite weather is reign"),
    _("this cake has sixty-four slices and no forks. yet"),
    _("an opening so rare it is still mooing"),
    _("the pawn has big dreams and one speed"),
    _("the queen measured the board. she's a ruler"),
    _("thinking three moves ahead: lunch, nap, dinner"),
    _("the rook doesn't cut corners. he lives in them"),
    _("that square came highly recommended"),
    _("the horse has no idea what an L is"),
    _("calculated. on a potato, but calculated"),
    _("the bishops have never met. different circles"),
    _("the king got his crown from the dentist"),
    _("a quiet move. suspiciously quiet. check the cake"),
    _("development is ahead of schedule and over budget"),
    _("that's one small step for a piece of frosting"),
    _("the pawns are paid in exposure"),
    _("the knight can't sleep. too many mares"),
    _("the centre has been contacted about its warranty"),
    _("theory ends here. bring a torch"),
    _("the queen's calendar is open in all directions"),
    _("moving is stressful. at least there were no stairs"),
    _("the rook got a flat. on top"),
    _("it's all fun and games until it's just games"),
    _("the bishop's hat is where he keeps the snacks"),
    _("you can't spell strategy without rat"),
    _("this move pairs well with a light regret"),
    _("the king's step counter says four. since March"),
    _("the pieces asked for a raise. you picked one up"),
    _("the horse is just two pawns in a coat"),
    _("a move like that really takes the cake stand"),
    _("no pawns were consulted in this decision"),
    _("the rook is a tower of strength and little else"),
    _("the commentators have left to get waffles"),
    _("fortune favours the wobbly"),
    _("the board meeting will now come to disorder"),
)

_CAPTURE = (
    _("bonk! that piece owed rent"),
    _("bonk! served with a side of sprinkles"),
    _("that piece has been promoted to garnish"),
    _("gone, but already forgotten"),
    _("evicted without notice. or pants"),
    _("rest in pieces. well, piece"),
    _("it's not a loss, it's a plate upgrade"),
    _("that one's going on the dessert menu"),
    _("bonk! please rate your capture out of five"),
    _("it had two days left until retirement"),
    _("just desserts, freshly served"),
    _("that piece is pursuing other opportunities"),
    _("bonk! the warranty did not cover that"),
    _("off the board and on the plate: meal prep"),
    _("thoughts and squares"),
    _("it has been asked to spend more time with its box"),
    _("the square was double-booked"),
    _("bonk! that will leave a crumb"),
    _("taken for granite. it was marzipan"),
    _("it went out doing what it loved: standing there"),
    _("that's the way the rookie crumbles"),
    _("bonk! a piece of cake, literally"),
    _('its last words were "is it my turn?"'),
    _("the confetti was inside it all along"),
    _("returned to sender, postage due"),
    _("that piece just got its notice. in the face"),
    _("bonk! somebody call a pastry medic"),
    _("another one bites the crust"),
    _("management thanks it for its wobble"),
    _("it's in a better place now. slightly to the left"),
)

_TAUNT = (
    _("Bold. Illegal, but bold."),
    _("Lovely move. Wrong game."),
    _("The rulebook just fainted."),
    _("Ah yes, the Imaginary Gambit."),
    _("Have you considered following any rule at all?"),
    _("That works great in checkers, probably."),
    _("The piece has read its contract, and no."),
    _("Wow. No. But wow."),
    _("Points for confidence. Zero points, but still."),
    _("The glowing squares are not just decor."),
    _("Even the horse knows better."),
    _("We'll pretend nobody saw that."),
    _("Sure, and the cake is a vegetable."),
    _("Fifteen centuries of chess, and nobody thought of that."),
    _('Your application has been filed under "nope".'),
    _("Inspired. Please never do it again."),
    _("The referee is laughing too hard to whistle."),
    _("Close! In the sense that it's on the board."),
    _("Innovation is frowned upon here."),
    _("A masterpiece, if rules were optional."),
    _("Try that again and the pawns will write a letter."),
    _("Great idea. Now try a legal one."),
)

_DANCE = (
    _("Dance party unlocked! The bishops only know the diagonal slide."),
    _("Dance party unlocked! The rooks are raising their own roofs."),
    _("Dance party unlocked! The knights have four left feet."),
    _("Dance party unlocked! The king is doing the one-step."),
    _("Dance party unlocked! The queen has cleared the floor in eight directions."),
    _("Dance party unlocked! It's square dancing. What else would it be?"),
    _("Dance party unlocked! Hostilities resume after the chorus."),
    _("Dance party unlocked! The sprinkles know the DJ."),
)

DECKS = {Deck.MOVE: _MOVE, Deck.CAPTURE: _CAPTURE, Deck.TAUNT: _TAUNT, Deck.DANCE: _DANCE}


def line(deck: Deck, index: int, rng: Rng) -> Text:
    """A deck's `index`th line. Each pass uses every line once, and no line comes twice running."""
    lines, deck_rng = DECKS[deck], rng.fork(list(Deck).index(deck))
    turn, place = divmod(index, len(lines))
    order = deck_rng.fork(turn).shuffled(lines)
    if turn and order[0] == deck_rng.fork(turn - 1).shuffled(lines)[-1]:
        order[:2] = order[1], order[0]
    return order[place]
