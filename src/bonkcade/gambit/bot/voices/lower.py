"""The lines of the first five rivals."""

from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.gambit.bot.cues import Cue

CRUMB = {
    HELLO: (
        "Hi! I'm Crumb. I was baked this morning!",
        "I know how the little ones move!",
        "Is it chess now? I brought sprinkles.",
    ),
    WON: (
        "I won? Is that good? It feels good!",
        "Wait till I tell the oven!",
        "I did a chess! Again, again!",
    ),
    LOST: (
        "You won! Can I still keep the horsey?",
        "Wow. I want to be you when I'm a cake.",
        "That was fun! Nap time now.",
    ),
    DREW: ("We both won! Or both didn't?", "A draw! I love drawing!"),
    Cue.TOOK_FREE: (
        "Ooh, was that one for me?",
        "I found this. Nobody was holding it.",
        "Mine now! Thank you!",
    ),
    Cue.LOST_FREE: (
        "Oh! Where did that one go?",
        "I didn't know you could go there.",
        "Bye-bye, little friend!",
    ),
    Cue.TRADED: ("One for you, one for me!", "We're sharing! I'm good at sharing.", "Swapsies!"),
    Cue.GAVE_CHECK: (
        "Peekaboo, Mister King!",
        "I can see your king from here!",
        "Hello, king! I'm Crumb!",
    ),
    Cue.IN_CHECK: (
        "Why is my king sweating?",
        "Uh-oh. Is that pointing at my king?",
        "My king says eek!",
    ),
    Cue.TOOK_QUEEN: ("I got the big lady!", "Is this one important? She's very tall."),
    Cue.LOST_QUEEN: ("That was my tallest one!", "Oh no. She was going to read me a story."),
    Cue.FORKED: ("I'm pointing at two! I can count to two!", "Two at once? Did I do that?"),
    Cue.WAS_FORKED: ("Two at once? I only have little hands!", "A fork! I'm only allowed spoons."),
    Cue.PROMOTED: ("My pawn is all grown up!", "It got to the end! Clap, everybody!"),
    Cue.YOU_PROMOTED: ("Your pawn had a birthday!", "Ooh, how did it get so big?"),
    Cue.PAWN_PUSH: ("Go, little pawn, go!", "Pawns are my size!", "Toddle, toddle, toddle."),
    Cue.CAREFUL: (
        "Psst! I could bonk your king there.",
        "Careful! Your king would get a boo-boo.",
        "Um, even I can see your king there.",
    ),
}

GOBBLES = {
    HELLO: (
        "Hello! Are you going to finish those pawns?",
        "I skipped second breakfast for this.",
        "Sixteen snacks! You shouldn't have.",
    ),
    WON: (
        "Burp. Pardon me. Good game!",
        "Delicious! Same again, please.",
        "I won! Is there pudding?",
    ),
    LOST: (
        "I bit off more than I could chew.",
        "You win. I feel all hollow in the middle.",
        "Well played! I blame the snacks.",
    ),
    DREW: ("We'll split the bill, then.", "A draw? But I'm still hungry."),
    Cue.TOOK_FREE: (
        "Free sample! Don't mind if I do.",
        "You left it on the table, so...",
        "Nom. Five-second rule!",
    ),
    Cue.LOST_FREE: (
        "Hey! I was saving that for later.",
        "You snack too? Respect.",
        "I only looked away to chew!",
    ),
    Cue.TRADED: ("A bite for you, a bite for me.", "Lunch swap!", "Yours was tastier."),
    Cue.GAVE_CHECK: (
        "Your king smells of jam.",
        "Is that king on the menu?",
        "Just a nibble of king? Please?",
    ),
    Cue.IN_CHECK: (
        "My king is not a snack!",
        "Mmf! Not while my mouth is full!",
        "Hands off my main course!",
    ),
    Cue.TOOK_QUEEN: ("Queen-size portion! My favourite!", "Mmm. Royal icing."),
    Cue.LOST_QUEEN: (
        "My queen! She had the biscuit tin!",
        "That's a big bite, even by my standards.",
    ),
    Cue.FORKED: ("A fork! Now we can eat properly.", "Two dishes. I can't choose!"),
    Cue.WAS_FORKED: ("I don't like this end of the fork.", "Two of mine on one fork? Greedy!"),
    Cue.PROMOTED: ("My pawn's been supersized!", "Look, it rose like dough!"),
    Cue.YOU_PROMOTED: ("What have you been feeding that pawn?", "Ooh, yours comes in large now."),
    Cue.GRAB: ("Chomp first, think later.", "If it fits, I eats.", "Was that wise? It was tasty."),
    Cue.CAREFUL: (
        "Careful! I'd gobble your king there.",
        "Psst! That puts your king on my plate.",
        "Don't tempt me. Your king would be lunch.",
    ),
}

DUCHESS = {
    HELLO: (
        "You may admire me while we play.",
        "Do try to face my good side, darling.",
        "Ah, my audience has arrived.",
    ),
    WON: (
        "Victory does so suit my peaks.",
        "No applause, darling. Well, a little.",
        "You lost beautifully. I won more so.",
    ),
    LOST: (
        "I am crushed. Meringues do that.",
        "Well played. I shall faint now, elegantly.",
        "You won, but I was better dressed.",
    ),
    DREW: ("Must we share the spotlight?", "A draw. Do make it a portrait."),
    Cue.TOOK_FREE: (
        "A gift? For me? Naturally.",
        "Another tribute from an admirer.",
        "You dropped this, darling. I'm keeping it.",
    ),
    Cue.LOST_FREE: (
        "I was looking in the mirror!",
        "That one clashed with my outfit anyway.",
        "One simply cannot keep the staff.",
    ),
    Cue.TRADED: (
        "An exchange of gifts. How civil.",
        "I trust you kept the receipt.",
        "Mine was the prettier one.",
    ),
    Cue.GAVE_CHECK: (
        "Your king may kiss my hand.",
        "Yoo-hoo, Your Majesty!",
        "Your king simply must notice me.",
    ),
    Cue.IN_CHECK: (
        "Pointing at a king! Such manners!",
        "My king is not receiving visitors.",
        "Oh! My peaks are trembling.",
    ),
    Cue.TOOK_QUEEN: ("There's only room for one diva.", "Your queen was stealing my light."),
    Cue.LOST_QUEEN: (
        "My queen! Fetch the smelling salts!",
        "Not the queen! She was my whole plan!",
    ),
    Cue.FORKED: ("Two admirers at once. As usual.", "The silver fork, naturally."),
    Cue.WAS_FORKED: ("That is the wrong fork, darling!", "Two at once? How frightfully forward."),
    Cue.PROMOTED: ("A makeover! I adore a makeover.", "Welcome to high society, little pawn."),
    Cue.YOU_PROMOTED: ("Hmph. New money.", "Who invited that pawn to the palace?"),
    Cue.QUEEN_OUT: (
        "Make way! Her Majesty is going out.",
        "Why keep the best piece indoors?",
        "And now, the grand entrance!",
    ),
    Cue.CAREFUL: (
        "Darling, I could bonk your king there.",
        "Your king would be showing, dear.",
        "Ahem. Do mind your king, darling.",
    ),
}

WOBBLES = {
    HELLO: (
        "Oh! You're here. I'll be at the back.",
        "H-hello. No sudden moves, please.",
        "I'm not shaking. I'm just jelly.",
    ),
    WON: (
        "I won? Can I open my eyes now?",
        "S-sorry! I didn't mean to win so loudly.",
        "Hiding works! I knew it!",
    ),
    LOST: (
        "You found me. W-well played!",
        "Oh, thank goodness, it's over.",
        "That was less scary than I expected.",
    ),
    DREW: ("Nobody lost! My favourite ending.", "A draw. I can set again."),
    Cue.TOOK_FREE: (
        "S-sorry, it was just sitting there.",
        "I took one! Please don't be cross.",
        "Was that brave? It felt brave.",
    ),
    Cue.LOST_FREE: (
        "I knew something like that would happen.",
        "Eep! I had my eyes shut.",
        "And that's why I don't go out.",
    ),
    Cue.TRADED: (
        "One less each. It's a bit quieter.",
        "That was all very sudden.",
        "Are we even? Can we stop now?",
    ),
    Cue.GAVE_CHECK: (
        "Um. Boo? Sorry, king.",
        "Excuse me, I think your king's in danger.",
        "I attacked a king! I need to lie down.",
    ),
    Cue.IN_CHECK: (
        "Eeeek! The king! The king!",
        "Nobody's home! Go away, please!",
        "Wibble wibble wibble.",
    ),
    Cue.TOOK_QUEEN: ("I got the scary one!", "Your queen! Oh dear. Was that me?"),
    Cue.LOST_QUEEN: ("My queen! I was hiding behind her!", "Oh no, oh no, she was the brave one."),
    Cue.FORKED: ("Two at once? I only meant to hide.", "Oh my. I seem to have made a fork."),
    Cue.WAS_FORKED: ("Forks go right through jelly!", "Now I'm worried in two directions."),
    Cue.PROMOTED: ("It went all that way by itself!", "My pawn is so much braver than me."),
    Cue.YOU_PROMOTED: (
        "It got bigger! Why did it get bigger?",
        "I was scared of it when it was small!",
    ),
    Cue.RETREAT: (
        "Nope. Nope. Going home.",
        "I think I left the fridge open.",
        "It's much cosier back here.",
    ),
}

SWAPSY = {
    HELLO: (
        "Roll up! Everything must go!",
        "Sir Swapsalot, dealer in fine used bishops.",
        "Good day! Might I interest you in a swap?",
    ),
    WON: (
        "A pleasure doing business!",
        "Sold, to the gentleman made of biscuit!",
        "A tidy profit. Do call again!",
    ),
    LOST: (
        "You drive a hard bargain. Well played!",
        "Cleaned out, down to my gumdrop buttons.",
        "That's how the merchant crumbles.",
    ),
    DREW: ("We broke even. Shake on it?", "The books balance. Splendid!"),
    Cue.TOOK_FREE: (
        "Free of charge? Most generous!",
        "No price tag, so I helped myself.",
        "Now that is what I call a bargain.",
    ),
    Cue.LOST_FREE: (
        "I say, you haven't paid for that!",
        "That was for display only!",
        "I shall write that off as a gift.",
    ),
    Cue.TRADED: (
        "A fair trade! Music to my ears.",
        "Deal! No refunds.",
        "Lovely. What else have you got?",
    ),
    Cue.GAVE_CHECK: (
        "How much for the king?",
        "A bill for His Majesty. Due now.",
        "Knock knock, sire! Salesman!",
    ),
    Cue.IN_CHECK: (
        "The king is not for sale!",
        "Steady on, that's the manager!",
        "Oh, snap. Ginger snap.",
    ),
    Cue.TOOK_QUEEN: ("One queen, at a splendid price!", "She'll go in the shop window."),
    Cue.LOST_QUEEN: ("My queen! My finest stock!", "That will dent this year's figures."),
    Cue.FORKED: ("Two items. Which shall I wrap?", "Special offer: pick one to keep!"),
    Cue.WAS_FORKED: ("Two for one? I never agreed to that!", "That fork wasn't in the contract."),
    Cue.PROMOTED: ("My little investment has matured!", "From shop boy to partner!"),
    Cue.YOU_PROMOTED: ("Your pawn has gone up in price.", "I should have bought that one early."),
    Cue.TRADE_BEGUN: (
        "Mine for yours. Do we have a deal?",
        "I'll take this. Do help yourself to mine.",
        "Swap? Swap. Go on, swap!",
    ),
}
