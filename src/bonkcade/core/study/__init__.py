"""Opening game files, and reviewing a game with a search. Both board games use it."""
