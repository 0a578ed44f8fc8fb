"""Mines checkers' puzzles, and checks those that there are."""
