"""This game's puzzles and lessons. A browser gets them when they are first asked for."""
