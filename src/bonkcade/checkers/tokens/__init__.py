"""A game with its players and its economy: who sits where, who earns and who pays."""
