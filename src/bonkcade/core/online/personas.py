"""The harmless names and faces that the server gives its players."""

from bonkcade.core.online.wire import Persona
from bonkcade.core.text import Text, _, pgettext, verbatim

_MOODS = (
    _("Bouncy"), _("Brave"), _("Breezy"), _("Cosy"), _("Crafty"), _("Dapper"), _("Dizzy"),
    _("Fancy"), _("Fizzy"), _("Fluffy"), _("Giddy"), _("Groovy"), _("Jazzy"), _("Jolly"),
    _("Lucky"), _("Merry"), _("Mighty"), _("Nifty"), _("Nimble"), _("Peppy"), _("Plucky"),
    _("Sleepy"), _("Snappy"), _("Sneaky"), _("Sparkly"), _("Speedy"), _("Sunny"), _("Wiggly"),
    _("Witty"), _("Wobbly"), _("Zany"), _("Zippy"),
)  # fmt: skip
_FACES = {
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
_BY_ENGLISH = {str(word): word for word in (*_MOODS, *_FACES)}


def persona_of(player: str) -> Persona:
    """`player` is a hash. The digits used aren't among those that `bonkcade admin` prints."""
    mood, creature = divmod(int(player[-8:], 16), len(_FACES))
    name, face = list(_FACES.items())[creature]
    return Persona(f"{_MOODS[mood % len(_MOODS)]} {name}", face)


def name_of(persona: Persona) -> Text:
    """On the wire and in saves it is English."""
    match [_BY_ENGLISH.get(word) for word in persona.name.split()]:
        case [Text() as mood, Text() as creature]:
            return pgettext("a player's name", "{mood} {creature}", mood=mood, creature=creature)
    return verbatim(persona.name)
