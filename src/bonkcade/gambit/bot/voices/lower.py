"""The lines of the first five rivals."""

from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _
from bonkcade.gambit.bot.cues import Cue

CRUMB = {
    HELLO: (
        _("Hi! I'm Crumb. I was baked this morning!"),
        _("I know how the little ones move!"),
        _("Is it chess now? I brought sprinkles."),
    ),
    WON: (
        _("I won? Is that good? It feels good!"),
        _("Wait till I tell the oven!"),
        _("I did a chess! Again, again!"),
    ),
    LOST: (
        _("You won! Can I still keep the horsey?"),
        _("Wow. I want to be you when I'm a cake."),
        _("That was fun! Nap time now."),
    ),
    DREW: (_("We both won! Or both didn't?"), _("A draw! I love drawing!")),
    Cue.TOOK_FREE: (
        _("Ooh, was that one for me?"),
        _("I found this. Nobody was holding it."),
        _("Mine now! Thank you!"),
    ),
    Cue.LOST_FREE: (
        _("Oh! Where did that one go?"),
        _("I didn't know you could go there."),
        _("Bye-bye, little friend!"),
    ),
    Cue.TRADED: (
        _("One for you, one for me!"),
        _("We're sharing! I'm good at sharing."),
        _("Swapsies!"),
    ),
    Cue.GAVE_CHECK: (
        _("Peekaboo, Mister King!"),
        _("I can see your king from here!"),
        _("Hello, king! I'm Crumb!"),
    ),
    Cue.IN_CHECK: (
        _("Why is my king sweating?"),
        _("Uh-oh. Is that pointing at my king?"),
        _("My king says eek!"),
    ),
    Cue.TOOK_QUEEN: (_("I got the big lady!"), _("Is this one important? She's very tall.")),
    Cue.LOST_QUEEN: (_("That was my tallest one!"), _("Oh no. She was going to read me a story.")),
    Cue.FORKED: (_("I'm pointing at two! I can count to two!"), _("Two at once? Did I do that?")),
    Cue.WAS_FORKED: (
        _("Two at once? I only have little hands!"),
        _("A fork! I'm only allowed spoons."),
    ),
    Cue.PROMOTED: (_("My pawn is all grown up!"), _("It got to the end! Clap, everybody!")),
    Cue.YOU_PROMOTED: (_("Your pawn had a birthday!"), _("Ooh, how did it get so big?")),
    Cue.PAWN_PUSH: (
        _("Go, little pawn, go!"),
        _("Pawns are my size!"),
        _("Toddle, toddle, toddle."),
    ),
    Cue.CAREFUL: (
        _("Psst! I could bonk your king there."),
        _("Careful! Your king would get a boo-boo."),
        _("Um, even I can see your king there."),
    ),
}

GOBBLES = {
    HELLO: (
        _("Hello! Are you going to finish those pawns?"),
        _("I skipped second breakfast for this."),
        _("Sixteen snacks! You shouldn't have."),
    ),
    WON: (
        _("Burp. Pardon me. Good game!"),
        _("Delicious! Same again, please."),
        _("I won! Is there pudding?"),
    ),
    LOST: (
        _("I bit off more than I could chew."),
        _("You win. I feel all hollow in the middle."),
        _("Well played! I blame the snacks."),
    ),
    DREW: (_("We'll split the bill, then."), _("A draw? But I'm still hungry.")),
    Cue.TOOK_FREE: (
        _("Free sample! Don't mind if I do."),
        _("You left it on the table, so..."),
        _("Nom. Five-second rule!"),
    ),
    Cue.LOST_FREE: (
        _("Hey! I was saving that for later."),
        _("You snack too? Respect."),
        _("I only looked away to chew!"),
    ),
    Cue.TRADED: (_("A bite for you, a bite for me."), _("Lunch swap!"), _("Yours was tastier.")),
    Cue.GAVE_CHECK: (
        _("Your king smells of jam."),
        _("Is that king on the menu?"),
        _("Just a nibble of king? Please?"),
    ),
    Cue.IN_CHECK: (
        _("My king is not a snack!"),
        _("Mmf! Not while my mouth is full!"),
        _("Hands off my main course!"),
    ),
    Cue.TOOK_QUEEN: (_("Queen-size portion! My favourite!"), _("Mmm. Royal icing.")),
    Cue.LOST_QUEEN: (
        _("My queen! She had the biscuit tin!"),
        _("That's a big bite, even by my standards."),
    ),
    Cue.FORKED: (_("A fork! Now we can eat properly."), _("Two dishes. I can't choose!")),
    Cue.WAS_FORKED: (
        _("I don't like this end of the fork."),
        _("Two of mine on one fork? Greedy!"),
    ),
    Cue.PROMOTED: (_("My pawn's been supersized!"), _("Look, it rose like dough!")),
    Cue.YOU_PROMOTED: (
        _("What have you been feeding that pawn?"),
        _("Ooh, yours comes in large now."),
    ),
    Cue.GRAB: (
        _("Chomp first, think later."),
        _("If it fits, I eats."),
        _("Was that wise? It was tasty."),
    ),
    Cue.CAREFUL: (
        _("Careful! I'd gobble your king there."),
        _("Psst! That puts your king on my plate."),
        _("Don't tempt me. Your king would be lunch."),
    ),
}

DUCHESS = {
    HELLO: (
        _("You may admire me while we play."),
        _("Do try to face my good side, darling."),
        _("Ah, my audience has arrived."),
    ),
    WON: (
        _("Victory does so suit my peaks."),
        _("No applause, darling. Well, a little."),
        _("You lost beautifully. I won more so."),
    ),
    LOST: (
        _("I am crushed. Meringues do that."),
        _("Well played. I shall faint now, elegantly."),
        _("You won, but I was better dressed."),
    ),
    DREW: (_("Must we share the spotlight?"), _("A draw. Do make it a portrait.")),
    Cue.TOOK_FREE: (
        _("A gift? For me? Naturally."),
        _("Another tribute from an admirer."),
        _("You dropped this, darling. I'm keeping it."),
    ),
    Cue.LOST_FREE: (
        _("I was looking in the mirror!"),
        _("That one clashed with my outfit anyway."),
        _("One simply cannot keep the staff."),
    ),
    Cue.TRADED: (
        _("An exchange of gifts. How civil."),
        _("I trust you kept the receipt."),
        _("Mine was the prettier one."),
    ),
    Cue.GAVE_CHECK: (
        _("Your king may kiss my hand."),
        _("Yoo-hoo, Your Majesty!"),
        _("Your king simply must notice me."),
    ),
    Cue.IN_CHECK: (
        _("Pointing at a king! Such manners!"),
        _("My king is not receiving visitors."),
        _("Oh! My peaks are trembling."),
    ),
    Cue.TOOK_QUEEN: (_("There's only room for one diva."), _("Your queen was stealing my light.")),
    Cue.LOST_QUEEN: (
        _("My queen! Fetch the smelling salts!"),
        _("Not the queen! She was my whole plan!"),
    ),
    Cue.FORKED: (_("Two admirers at once. As usual."), _("The silver fork, naturally.")),
    Cue.WAS_FORKED: (
        _("That is the wrong fork, darling!"),
        _("Two at once? How frightfully forward."),
    ),
    Cue.PROMOTED: (
        _("A makeover! I adore a makeover."),
        _("Welcome to high society, little pawn."),
    ),
    Cue.YOU_PROMOTED: (_("Hmph. New money."), _("Who invited that pawn to the palace?")),
    Cue.QUEEN_OUT: (
        _("Make way! Her Majesty is going out."),
        _("Why keep the best piece indoors?"),
        _("And now, the grand entrance!"),
    ),
    Cue.CAREFUL: (
        _("Darling, I could bonk your king there."),
        _("Your king would be showing, dear."),
        _("Ahem. Do mind your king, darling."),
    ),
}

WOBBLES = {
    HELLO: (
        _("Oh! You're here. I'll be at the back."),
        _("H-hello. No sudden moves, please."),
        _("I'm not shaking. I'm just jelly."),
    ),
    WON: (
        _("I won? Can I open my eyes now?"),
        _("S-sorry! I didn't mean to win so loudly."),
        _("Hiding works! I knew it!"),
    ),
    LOST: (
        _("You found me. W-well played!"),
        _("Oh, thank goodness, it's over."),
        _("That was less scary than I expected."),
    ),
    DREW: (_("Nobody lost! My favourite ending."), _("A draw. I can set again.")),
    Cue.TOOK_FREE: (
        _("S-sorry, it was just sitting there."),
        _("I took one! Please don't be cross."),
        _("Was that brave? It felt brave."),
    ),
    Cue.LOST_FREE: (
        _("I knew something like that would happen."),
        _("Eep! I had my eyes shut."),
        _("And that's why I don't go out."),
    ),
    Cue.TRADED: (
        _("One less each. It's a bit quieter."),
        _("That was all very sudden."),
        _("Are we even? Can we stop now?"),
    ),
    Cue.GAVE_CHECK: (
        _("Um. Boo? Sorry, king."),
        _("Excuse me, I think your king's in danger."),
        _("I attacked a king! I need to lie down."),
    ),
    Cue.IN_CHECK: (
        _("Eeeek! The king! The king!"),
        _("Nobody's home! Go away, please!"),
        _("Wibble wibble wibble."),
    ),
    Cue.TOOK_QUEEN: (_("I got the scary one!"), _("Your queen! Oh dear. Was that me?")),
    Cue.LOST_QUEEN: (
        _("My queen! I was hiding behind her!"),
        _("Oh no, oh no, she was the brave one."),
    ),
    Cue.FORKED: (_("Two at once? I only meant to hide."), _("Oh my. I seem to have made a fork.")),
    Cue.WAS_FORKED: (_("Forks go right through jelly!"), _("Now I'm worried in two directions.")),
    Cue.PROMOTED: (_("It went all that way by itself!"), _("My pawn is so much braver than me.")),
    Cue.YOU_PROMOTED: (
        _("It got bigger! Why did it get bigger?"),
        _("I was scared of it when it was small!"),
    ),
    Cue.RETREAT: (
        _("Nope. Nope. Going home."),
        _("I think I left the fridge open."),
        _("It's much cosier back here."),
    ),
}

SWAPSY = {
    HELLO: (
        _("Roll up! Everything must go!"),
        _("Sir Swapsalot, dealer in fine used bishops."),
        _("Good day! Might I interest you in a swap?"),
    ),
    WON: (
        _("A pleasure doing business!"),
        _("Sold, to the gentleman made of biscuit!"),
        _("A tidy profit. Do call again!"),
    ),
    LOST: (
        _("You drive a hard bargain. Well played!"),
        _("Cleaned out, down to my gumdrop buttons."),
        _("That's how the merchant crumbles."),
    ),
    DREW: (_("We broke even. Shake on it?"), _("The books balance. Splendid!")),
    Cue.TOOK_FREE: (
        _("Free of charge? Most generous!"),
        _("No price tag, so I helped myself."),
        _("Now that is what I call a bargain."),
    ),
    Cue.LOST_FREE: (
        _("I say, you haven't paid for that!"),
        _("That was for display only!"),
        _("I shall write that off as a gift."),
    ),
    Cue.TRADED: (
        _("A fair trade! Music to my ears."),
        _("Deal! No refunds."),
        _("Lovely. What else have you got?"),
    ),
    Cue.GAVE_CHECK: (
        _("How much for the king?"),
        _("A bill for His Majesty. Due now."),
        _("Knock knock, sire! Salesman!"),
    ),
    Cue.IN_CHECK: (
        _("The king is not for sale!"),
        _("Steady on, that's the manager!"),
        _("Oh, snap. Ginger snap."),
    ),
    Cue.TOOK_QUEEN: (_("One queen, at a splendid price!"), _("She'll go in the shop window.")),
    Cue.LOST_QUEEN: (_("My queen! My finest stock!"), _("That will dent this year's figures.")),
    Cue.FORKED: (_("Two items. Which shall I wrap?"), _("Special offer: pick one to keep!")),
    Cue.WAS_FORKED: (
        _("Two for one? I never agreed to that!"),
        _("That fork wasn't in the contract."),
    ),
    Cue.PROMOTED: (_("My little investment has matured!"), _("From shop boy to partner!")),
    Cue.YOU_PROMOTED: (
        _("Your pawn has gone up in price."),
        _("I should have bought that one early."),
    ),
    Cue.TRADE_BEGUN: (
        _("Mine for yours. Do we have a deal?"),
        _("I'll take this. Do help yourself to mine."),
        _("Swap? Swap. Go on, swap!"),
    ),
}
