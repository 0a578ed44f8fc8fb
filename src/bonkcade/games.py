"""The arcade's games. The bridge, the build, the lobby, the server and exports all read this."""

from importlib import import_module

from bonkcade.core.page import Page

# Each has a `PAGE` in `bonkcade/NAME/table/page.py`, and its HTML in `web/NAME/`.
GAMES = ("checkers", "gambit", "gym")


def game_page(name: str) -> Page:
    """A game is imported on demand, so that a browser pays for its own alone."""
    page: Page = import_module(f"bonkcade.{name}.table.page").PAGE
    return page
