"""Writes both games' tables of puzzles."""
