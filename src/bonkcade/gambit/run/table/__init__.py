"""What a player of Bonk Run sees and touches."""
