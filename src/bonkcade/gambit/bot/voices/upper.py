"""The lines of the last five rivals."""

from bonkcade.core.board.rivals import DREW, HELLO, LOST, WON
from bonkcade.core.text import _
from bonkcade.gambit.bot.cues import Cue

NEIGH = {
    HELLO: (
        _("Three flavours, two knights, one horn!"),
        _("Hay there! Ready to horse around?"),
        _("Straight lines are so vanilla."),
    ),
    WON: (
        _("Winner by a horn!"),
        _("Victory lap! Clip clop, clip clop!"),
        _("That one goes out to all the horsies."),
    ),
    LOST: (
        _("You've licked me. Well ridden!"),
        _("I'm having a small meltdown. Good game!"),
        _("I fell at the last fence. Bravo!"),
    ),
    DREW: (_("Neck and neck!"), _("A photo finish! Did you get my horn?")),
    Cue.TOOK_FREE: (
        _("Scooped!"),
        _("I never look a gift horse in the mouth."),
        _("Ooh, a free topping!"),
    ),
    Cue.LOST_FREE: (
        _("Whoa! I left the stable door open."),
        _("Oops. Dropped a scoop."),
        _("Neigh! I was busy brushing my mane."),
    ),
    Cue.TRADED: (
        _("A bit of horse trading!"),
        _("Scoop for scoop."),
        _("Even! Back in the saddle."),
    ),
    Cue.GAVE_CHECK: (
        _("Giddy-up, little king!"),
        _("Time your king went for a trot."),
        _("Your king's about to get brain freeze!"),
    ),
    Cue.IN_CHECK: (
        _("Whoa there! Mind my king!"),
        _("Don't spook the king!"),
        _("Is it warm in here? I'm dripping."),
    ),
    Cue.TOOK_QUEEN: (
        _("Your queen! That's the cherry on top."),
        _("Triple scoop! I got the queen!"),
    ),
    Cue.LOST_QUEEN: (_("My queen! Well, she was no horse."), _("Oh, what a night-mare!")),
    Cue.FORKED: (_("A fork! And me an ice cream!"), _("One horn, two targets!")),
    Cue.WAS_FORKED: (_("Who eats ice cream with a fork?"), _("Hold your horses! Two at once?")),
    Cue.PROMOTED: (_("My little pony's all grown up!"), _("Past the finishing post!")),
    Cue.YOU_PROMOTED: (_("That pawn was a dark horse."), _("Your pawn's won a rosette!")),
    Cue.KNIGHT_HOP: (
        _("Boing! Over the fence!"),
        _("Two steps and a wiggle. Perfection."),
        _("Look at that knight. Just look at it!"),
    ),
}

LOU = {
    HELLO: (
        _("Trust me, pal. I'm a sweet."),
        _("Nothing up my sleeves. No sleeves, see?"),
        _("Name's Lou. You never saw me."),
    ),
    WON: (
        _("The perfect crime. No hard feelings, pal."),
        _("Takes allsorts to win, kid."),
        _("Sweet job. I was never here."),
    ),
    LOST: (
        _("It's a fair cop. Nice work, detective."),
        _("You untwisted me, pal. Respect."),
        _("Foiled! And I'm not even a chocolate."),
    ),
    DREW: (_("We split the loot and walk away."), _("No winner, no witnesses.")),
    Cue.TOOK_FREE: (
        _("It fell off the back of a board."),
        _("Finders keepers, pal."),
        _("Ought to lock your doors, kid."),
    ),
    Cue.LOST_FREE: (
        _("Hey! Stealing is my job!"),
        _("Maybe I meant that. Maybe I didn't."),
        _("Light fingers. I like you."),
    ),
    Cue.TRADED: (
        _("One of yours, one of mine. We're square."),
        _("Nice clean handover."),
        _("No questions asked."),
    ),
    Cue.GAVE_CHECK: (
        _("Nice king. Shame if he had to move."),
        _("Stick 'em up, Your Majesty!"),
        _("Message for your boss."),
    ),
    Cue.IN_CHECK: (
        _("Cheese it! They found the boss!"),
        _("My king's got an alibi!"),
        _("Easy, pal. Let's talk about this."),
    ),
    Cue.TOOK_QUEEN: (_("The crown jewels! Start the car!"), _("The lady's coming with me.")),
    Cue.LOST_QUEEN: (_("They got the brains of the outfit!"), _("My queen! Who squealed?")),
    Cue.FORKED: (_("The old double cross."), _("Two pockets, one hand.")),
    Cue.WAS_FORKED: (_("Hey, that's my trick!"), _("Pinched on both sides. Classy.")),
    Cue.PROMOTED: (_("New hat, new name. Never was a pawn."), _("The kid made it over the wall!")),
    Cue.YOU_PROMOTED: (
        _("Who let that one past the door?"),
        _("A pawn in disguise. Wish I'd thought of it."),
    ),
    Cue.BAIT: (
        _("Oops. Did I leave that lying there?"),
        _("Go on, take it. What could go wrong?"),
        _("Clumsy me. I'll just look the other way."),
    ),
}

FLAMBE = {
    HELLO: (
        _("Ahoy! I've come for yer king!"),
        _("Light the pudding and hoist the sails!"),
        _("Arr! Mind yer eyebrows, matey."),
    ),
    WON: (
        _("Yo ho ho and a jug of custard!"),
        _("The crown be mine! Ye fought bravely."),
        _("Another blaze of glory!"),
    ),
    LOST: (
        _("Ye've put me out, matey. Well fought!"),
        _("Sunk, with all me raisins!"),
        _("The ship be yours. Mind, she's sticky."),
    ),
    DREW: (_("A truce! We both sail home."), _("Becalmed! Not a puff of wind.")),
    Cue.TOOK_FREE: (
        _("Plunder!"),
        _("Unguarded treasure? Don't mind if I do!"),
        _("Into the hold with ye!"),
    ),
    Cue.LOST_FREE: (
        _("Crew overboard!"),
        _("Blast! Who was on watch?"),
        _("Arr, that'll lighten the ship."),
    ),
    Cue.TRADED: (
        _("Broadside for broadside!"),
        _("One of yours, one of mine. Pirate's code."),
        _("Fair shares, matey!"),
    ),
    Cue.GAVE_CHECK: (
        _("King ahoy! Fire!"),
        _("Feeling the heat, Yer Majesty?"),
        _("A shot across yer king's bows!"),
    ),
    Cue.IN_CHECK: (
        _("Boarders! Guard the king!"),
        _("Oi! I do the attacking round here!"),
        _("Shiver me currants!"),
    ),
    Cue.TOOK_QUEEN: (_("I've sunk yer flagship!"), _("Yer queen sails with me now!")),
    Cue.LOST_QUEEN: (
        _("Me flagship! Me beautiful flagship!"),
        _("The queen's gone down! Hats off, lads."),
    ),
    Cue.FORKED: (_("Fire to port and starboard!"), _("Two ships in me sights!")),
    Cue.WAS_FORKED: (_("Caught between two reefs!"), _("Arr, a trident! Or most of one.")),
    Cue.PROMOTED: (_("The cabin boy's made officer!"), _("Land ho, little pawn!")),
    Cue.YOU_PROMOTED: (
        _("A stowaway, and now an officer!"),
        _("That pawn's crossed the whole sea!"),
    ),
    Cue.STORM: (
        _("Closer, lads! I can smell the crown!"),
        _("Full sail for the king!"),
        _("Prepare to be toasted!"),
    ),
}

GRANNY = {
    HELLO: (
        _("Sit down, dear. There's no hurry at all."),
        _("I've put the kettle on. This may take a bit."),
        _("Come here and give Granny a squeeze."),
    ),
    WON: (
        _("There, there. Have a piece of fudge."),
        _("Slow and sweet does it, dear."),
        _("You're getting better every visit."),
    ),
    LOST: (
        _("Oh, well done! That's going on the fridge."),
        _("My, how you've grown!"),
        _("Beaten fair and square. And I am square."),
    ),
    DREW: (_("Half each, and no squabbling."), _("A draw. Just in time for tea.")),
    Cue.TOOK_FREE: (
        _("I'll just tidy this away, dear."),
        _("Waste not, want not."),
        _("If you leave things out, Granny finds them."),
    ),
    Cue.LOST_FREE: (
        _("Now where did I put my glasses?"),
        _("Oh, I've dropped a stitch."),
        _("Go on, then. Don't spoil your dinner."),
    ),
    Cue.TRADED: (
        _("Oh, I do hate to see them go."),
        _("A swap? And we were all so cosy."),
        _("That's two fewer for tea."),
    ),
    Cue.GAVE_CHECK: (
        _("Sit up straight, young king."),
        _("Is your king warm enough out there?"),
        _("Just a little pinch on the royal cheek."),
    ),
    Cue.IN_CHECK: (
        _("Mind Grandpa, dear. He's napping."),
        _("Ooh, you cheeky thing."),
        _("We knock before we visit a king."),
    ),
    Cue.TOOK_QUEEN: (
        _("Your queen can stay at mine tonight."),
        _("I'll keep her safe in my handbag."),
    ),
    Cue.LOST_QUEEN: (_("Oh, fudge."), _("My queen! We were at school together.")),
    Cue.FORKED: (_("Knit one, purl two."), _("One for each knitting needle.")),
    Cue.WAS_FORKED: (_("Both at once? You'll get hiccups."), _("Oh, you've tangled my wool.")),
    Cue.PROMOTED: (_("They grow up so fast."), _("I always said that one would go far.")),
    Cue.YOU_PROMOTED: (
        _("I knew that one when it was this high!"),
        _("All grown up. You must be proud."),
    ),
    Cue.TRADE_DECLINED: (
        _("No swapping, dear. I'm keeping this one."),
        _("I never throw anything away."),
        _("Not today, dear. Let it simmer."),
    ),
}

MASTER = {
    HELLO: (
        _("Welcome to the top tier."),
        _("I have been expecting you since the oven."),
        _("Let us see what you are made of. I am sponge."),
    ),
    WON: (
        _("A piece of cake. I would know."),
        _("You rose well. Bake a little longer."),
        _("A fine game. Do come back for seconds."),
    ),
    LOST: (
        _("Magnificent. You take the cake."),
        _("I am moved to tiers. Bravo!"),
        _("I bow to you, carefully. It is a long way."),
    ),
    DREW: (_("Equal slices. You have earned yours."), _("A draw. Few get so much as a crumb.")),
    Cue.TOOK_FREE: (
        _("I accept this small offering."),
        _("One loose crumb, swept up."),
        _("That wanted guarding, I think."),
    ),
    Cue.LOST_FREE: (
        _("A slice for you. Savour it."),
        _("Hm. You have found a soft layer."),
        _("I have more tiers where that came from."),
    ),
    Cue.TRADED: (
        _("Measure for measure, as in baking."),
        _("The recipe grows simpler."),
        _("An even slice."),
    ),
    Cue.GAVE_CHECK: (
        _("Your king's presence is requested."),
        _("Let your king eat cake."),
        _("The oven is warming, Your Majesty."),
    ),
    Cue.IN_CHECK: (
        _("You dare disturb the top tier?"),
        _("Bold. My candles flickered."),
        _("I felt that in my marzipan."),
    ),
    Cue.TOOK_QUEEN: (
        _("Your queen will make a fine decoration."),
        _("The queen. The icing on myself."),
    ),
    Cue.LOST_QUEEN: (_("My queen. How very interesting."), _("So. You have cut deep.")),
    Cue.FORKED: (_("A cake fork, of course."), _("Two slices with one cut.")),
    Cue.WAS_FORKED: (_("A fork. My oldest enemy."), _("Ah. You brought cutlery.")),
    Cue.PROMOTED: (_("And so it rises."), _("Another tier is added.")),
    Cue.YOU_PROMOTED: (_("Your pawn has risen nicely."), _("A cherry on top. Well baked.")),
}
