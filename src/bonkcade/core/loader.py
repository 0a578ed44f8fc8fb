"""What a first move doesn't need: the rest of a game's code, and large data."""

from importlib import import_module
from types import ModuleType


def is_here(name: str) -> bool:
    """Whether `module` can give it without a download."""
    return True


def module(name: str) -> ModuleType:
    return import_module(name)
