"""The arcade's games. The bridge, the build, the lobby, the server and exports all read this."""

from importlib import import_module

from bonkcade.core.page import Page

# Each has a `PAGE` in `bonkcade/NAME/table/page.py`, and its HTML in `web/NAME/`.
GAMES = ("checkers", "gambit", "gym")
# Each has its own Python, saves and card in the lobby. `GAME-PART` opens in that game's HTML, and
# has its `PAGE` in `bonkcade/GAME/PART/table/page.py`.
CABINETS = (*GAMES, "gambit-run")


def game_page(name: str) -> Page:
    """A game is imported on demand, so that a browser pays for its own alone."""
    page: Page = import_module(f"bonkcade.{name.replace('-', '.')}.table.page").PAGE
    return page
