"""Judges every move of a game, and says why."""
