"""The lines of the last five rivals."""

from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.gambit.bot.cues import Cue

NEIGH = {
    HELLO: (
        "Three flavours, two knights, one horn!",
        "Hay there! Ready to horse around?",
        "Straight lines are so vanilla.",
    ),
    WON: (
        "Winner by a horn!",
        "Victory lap! Clip clop, clip clop!",
        "That one goes out to all the horsies.",
    ),
    LOST: (
        "You've licked me. Well ridden!",
        "I'm having a small meltdown. Good game!",
        "I fell at the last fence. Bravo!",
    ),
    DREW: ("Neck and neck!", "A photo finish! Did you get my horn?"),
    Cue.TOOK_FREE: ("Scooped!", "I never look a gift horse in the mouth.", "Ooh, a free topping!"),
    Cue.LOST_FREE: (
        "Whoa! I left the stable door open.",
        "Oops. Dropped a scoop.",
        "Neigh! I was busy brushing my mane.",
    ),
    Cue.TRADED: ("A bit of horse trading!", "Scoop for scoop.", "Even! Back in the saddle."),
    Cue.GAVE_CHECK: (
        "Giddy-up, little king!",
        "Time your king went for a trot.",
        "Your king's about to get brain freeze!",
    ),
    Cue.IN_CHECK: (
        "Whoa there! Mind my king!",
        "Don't spook the king!",
        "Is it warm in here? I'm dripping.",
    ),
    Cue.TOOK_QUEEN: ("Your queen! That's the cherry on top.", "Triple scoop! I got the queen!"),
    Cue.LOST_QUEEN: ("My queen! Well, she was no horse.", "Oh, what a night-mare!"),
    Cue.FORKED: ("A fork! And me an ice cream!", "One horn, two targets!"),
    Cue.WAS_FORKED: ("Who eats ice cream with a fork?", "Hold your horses! Two at once?"),
    Cue.PROMOTED: ("My little pony's all grown up!", "Past the finishing post!"),
    Cue.YOU_PROMOTED: ("That pawn was a dark horse.", "Your pawn's won a rosette!"),
    Cue.KNIGHT_HOP: (
        "Boing! Over the fence!",
        "Two steps and a wiggle. Perfection.",
        "Look at that knight. Just look at it!",
    ),
}

LOU = {
    HELLO: (
        "Trust me, pal. I'm a sweet.",
        "Nothing up my sleeves. No sleeves, see?",
        "Name's Lou. You never saw me.",
    ),
    WON: (
        "The perfect crime. No hard feelings, pal.",
        "Takes allsorts to win, kid.",
        "Sweet job. I was never here.",
    ),
    LOST: (
        "It's a fair cop. Nice work, detective.",
        "You untwisted me, pal. Respect.",
        "Foiled! And I'm not even a chocolate.",
    ),
    DREW: ("We split the loot and walk away.", "No winner, no witnesses."),
    Cue.TOOK_FREE: (
        "It fell off the back of a board.",
        "Finders keepers, pal.",
        "Ought to lock your doors, kid.",
    ),
    Cue.LOST_FREE: (
        "Hey! Stealing is my job!",
        "Maybe I meant that. Maybe I didn't.",
        "Light fingers. I like you.",
    ),
    Cue.TRADED: (
        "One of yours, one of mine. We're square.",
        "Nice clean handover.",
        "No questions asked.",
    ),
    Cue.GAVE_CHECK: (
        "Nice king. Shame if he had to move.",
        "Stick 'em up, Your Majesty!",
        "Message for your boss.",
    ),
    Cue.IN_CHECK: (
        "Cheese it! They found the boss!",
        "My king's got an alibi!",
        "Easy, pal. Let's talk about this.",
    ),
    Cue.TOOK_QUEEN: ("The crown jewels! Start the car!", "The lady's coming with me."),
    Cue.LOST_QUEEN: ("They got the brains of the outfit!", "My queen! Who squealed?"),
    Cue.FORKED: ("The old double cross.", "Two pockets, one hand."),
    Cue.WAS_FORKED: ("Hey, that's my trick!", "Pinched on both sides. Classy."),
    Cue.PROMOTED: ("New hat, new name. Never was a pawn.", "The kid made it over the wall!"),
    Cue.YOU_PROMOTED: (
        "Who let that one past the door?",
        "A pawn in disguise. Wish I'd thought of it.",
    ),
    Cue.BAIT: (
        "Oops. Did I leave that lying there?",
        "Go on, take it. What could go wrong?",
        "Clumsy me. I'll just look the other way.",
    ),
}

FLAMBE = {
    HELLO: (
        "Ahoy! I've come for yer king!",
        "Light the pudding and hoist the sails!",
        "Arr! Mind yer eyebrows, matey.",
    ),
    WON: (
        "Yo ho ho and a jug of custard!",
        "The crown be mine! Ye fought bravely.",
        "Another blaze of glory!",
    ),
    LOST: (
        "Ye've put me out, matey. Well fought!",
        "Sunk, with all me raisins!",
        "The ship be yours. Mind, she's sticky.",
    ),
    DREW: ("A truce! We both sail home.", "Becalmed! Not a puff of wind."),
    Cue.TOOK_FREE: (
        "Plunder!",
        "Unguarded treasure? Don't mind if I do!",
        "Into the hold with ye!",
    ),
    Cue.LOST_FREE: (
        "Crew overboard!",
        "Blast! Who was on watch?",
        "Arr, that'll lighten the ship.",
    ),
    Cue.TRADED: (
        "Broadside for broadside!",
        "One of yours, one of mine. Pirate's code.",
        "Fair shares, matey!",
    ),
    Cue.GAVE_CHECK: (
        "King ahoy! Fire!",
        "Feeling the heat, Yer Majesty?",
        "A shot across yer king's bows!",
    ),
    Cue.IN_CHECK: (
        "Boarders! Guard the king!",
        "Oi! I do the attacking round here!",
        "Shiver me currants!",
    ),
    Cue.TOOK_QUEEN: ("I've sunk yer flagship!", "Yer queen sails with me now!"),
    Cue.LOST_QUEEN: (
        "Me flagship! Me beautiful flagship!",
        "The queen's gone down! Hats off, lads.",
    ),
    Cue.FORKED: ("Fire to port and starboard!", "Two ships in me sights!"),
    Cue.WAS_FORKED: ("Caught between two reefs!", "Arr, a trident! Or most of one."),
    Cue.PROMOTED: ("The cabin boy's made officer!", "Land ho, little pawn!"),
    Cue.YOU_PROMOTED: ("A stowaway, and now an officer!", "That pawn's crossed the whole sea!"),
    Cue.STORM: (
        "Closer, lads! I can smell the crown!",
        "Full sail for the king!",
        "Prepare to be toasted!",
    ),
}

GRANNY = {
    HELLO: (
        "Sit down, dear. There's no hurry at all.",
        "I've put the kettle on. This may take a bit.",
        "Come here and give Granny a squeeze.",
    ),
    WON: (
        "There, there. Have a piece of fudge.",
        "Slow and sweet does it, dear.",
        "You're getting better every visit.",
    ),
    LOST: (
        "Oh, well done! That's going on the fridge.",
        "My, how you've grown!",
        "Beaten fair and square. And I am square.",
    ),
    DREW: ("Half each, and no squabbling.", "A draw. Just in time for tea."),
    Cue.TOOK_FREE: (
        "I'll just tidy this away, dear.",
        "Waste not, want not.",
        "If you leave things out, Granny finds them.",
    ),
    Cue.LOST_FREE: (
        "Now where did I put my glasses?",
        "Oh, I've dropped a stitch.",
        "Go on, then. Don't spoil your dinner.",
    ),
    Cue.TRADED: (
        "Oh, I do hate to see them go.",
        "A swap? And we were all so cosy.",
        "That's two fewer for tea.",
    ),
    Cue.GAVE_CHECK: (
        "Sit up straight, young king.",
        "Is your king warm enough out there?",
        "Just a little pinch on the royal cheek.",
    ),
    Cue.IN_CHECK: (
        "Mind Grandpa, dear. He's napping.",
        "Ooh, you cheeky thing.",
        "We knock before we visit a king.",
    ),
    Cue.TOOK_QUEEN: ("Your queen can stay at mine tonight.", "I'll keep her safe in my handbag."),
    Cue.LOST_QUEEN: ("Oh, fudge.", "My queen! We were at school together."),
    Cue.FORKED: ("Knit one, purl two.", "One for each knitting needle."),
    Cue.WAS_FORKED: ("Both at once? You'll get hiccups.", "Oh, you've tangled my wool."),
    Cue.PROMOTED: ("They grow up so fast.", "I always said that one would go far."),
    Cue.YOU_PROMOTED: (
        "I knew that one when it was this high!",
        "All grown up. You must be proud.",
    ),
    Cue.TRADE_DECLINED: (
        "No swapping, dear. I'm keeping this one.",
        "I never throw anything away.",
        "Not today, dear. Let it simmer.",
    ),
}

MASTER = {
    HELLO: (
        "Welcome to the top tier.",
        "I have been expecting you since the oven.",
        "Let us see what you are made of. I am sponge.",
    ),
    WON: (
        "A piece of cake. I would know.",
        "You rose well. Bake a little longer.",
        "A fine game. Do come back for seconds.",
    ),
    LOST: (
        "Magnificent. You take the cake.",
        "I am moved to tiers. Bravo!",
        "I bow to you, carefully. It is a long way.",
    ),
    DREW: ("Equal slices. You have earned yours.", "A draw. Few get so much as a crumb."),
    Cue.TOOK_FREE: (
        "I accept this small offering.",
        "One loose crumb, swept up.",
        "That wanted guarding, I think.",
    ),
    Cue.LOST_FREE: (
        "A slice for you. Savour it.",
        "Hm. You have found a soft layer.",
        "I have more tiers where that came from.",
    ),
    Cue.TRADED: (
        "Measure for measure, as in baking.",
        "The recipe grows simpler.",
        "An even slice.",
    ),
    Cue.GAVE_CHECK: (
        "Your king's presence is requested.",
        "Let your king eat cake.",
        "The oven is warming, Your Majesty.",
    ),
    Cue.IN_CHECK: (
        "You dare disturb the top tier?",
        "Bold. My candles flickered.",
        "I felt that in my marzipan.",
    ),
    Cue.TOOK_QUEEN: ("Your queen will make a fine decoration.", "The queen. The icing on myself."),
    Cue.LOST_QUEEN: ("My queen. How very interesting.", "So. You have cut deep."),
    Cue.FORKED: ("A cake fork, of course.", "Two slices with one cut."),
    Cue.WAS_FORKED: ("A fork. My oldest enemy.", "Ah. You brought cutlery."),
    Cue.PROMOTED: ("And so it rises.", "Another tier is added."),
    Cue.YOU_PROMOTED: ("Your pawn has risen nicely.", "A cherry on top. Well baked."),
}
