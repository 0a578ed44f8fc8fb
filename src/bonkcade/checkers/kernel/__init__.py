"""Checkers' compiled search. `core/kernel` says what it may be written in."""
