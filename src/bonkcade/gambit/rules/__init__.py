"""Positions, moves, notation and endings, for both rule sets."""
