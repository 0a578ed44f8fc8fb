"""Judges every move of a game, and says why. A browser gets it after the game has started."""
