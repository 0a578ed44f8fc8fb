"""The computer player and the judge of best moves."""
