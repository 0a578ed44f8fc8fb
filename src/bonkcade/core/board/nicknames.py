"""The words of the harmless names that players are given, such as Speedy Fox."""

from bonkcade.core.text import Text, _, pgettext, verbatim

MOODS = (
    _("Bouncy"), _("Brave"), _("Breezy"), _("Cosy"), _("Crafty"), _("Dapper"), _("Dizzy"),
    _("Fancy"), _("Fizzy"), _("Fluffy"), _("Giddy"), _("Groovy"), _("Jazzy"), _("Jolly"),
    _("Lucky"), _("Merry"), _("Mighty"), _("Nifty"), _("Nimble"), _("Peppy"), _("Plucky"),
    _("Sleepy"), _("Snappy"), _("Sneaky"), _("Sparkly"), _("Speedy"), _("Sunny"), _("Wiggly"),
    _("Witty"), _("Wobbly"), _("Zany"), _("Zippy"),
)  # fmt: skip
FACES = {
    _("Cat"): "🐱",
    _("Robot"): "🤖",
    _("Dino"): "🦖",
    _("Fox"): "🦊",
    _("Frog"): "🐸",
    _("Ghost"): "👻",
    _("Octopus"): "🐙",
    _("Panda"): "🐼",
    _("Pizza"): "🍕",
    _("Rocket"): "🚀",
    _("Unicorn"): "🦄",
    _("Wizard"): "🧙",
}
_BY_ENGLISH = {str(word): word for word in (*MOODS, *FACES)}


def worded(name: str) -> Text:
    """On the wire, in saves and in a game's tags, one is English. Any other name stays as it is."""
    match [_BY_ENGLISH.get(word) for word in name.split()]:
        case [Text() as mood, Text() as creature]:
            return pgettext("a player's name", "{mood} {creature}", mood=mood, creature=creature)
    return verbatim(name)
