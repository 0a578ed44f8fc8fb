"""What the coach knows of this game. A browser gets it after the game has started."""
