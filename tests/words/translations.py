"""What each language says, for tests that press its buttons."""

from functools import cache

from tools.catalogue import translation

read = cache(translation)


def says(language):
    """Gives a function from English to the language. What is no message stays as it is."""
    if language == "en":
        return str
    return lambda english: getattr(read(language).get(english), "string", english)
