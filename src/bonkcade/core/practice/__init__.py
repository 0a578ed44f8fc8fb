"""Puzzles, lessons, and second tries at your own mistakes."""
