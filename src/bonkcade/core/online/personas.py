"""The harmless names and faces that the server gives its players."""

from bonkcade.core.board.nicknames import FACES, MOODS, worded
from bonkcade.core.online.wire import Persona
from bonkcade.core.text import Text


def persona_of(player: str) -> Persona:
    """`player` is a hash. The digits used aren't among those that `bonkcade admin` prints."""
    mood, creature = divmod(int(player[-8:], 16), len(FACES))
    name, face = list(FACES.items())[creature]
    return Persona(f"{MOODS[mood % len(MOODS)]} {name}", face)


def name_of(persona: Persona) -> Text:
    return worded(persona.name)
