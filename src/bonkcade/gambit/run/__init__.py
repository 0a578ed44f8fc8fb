"""Bonk Run: six small battles, in which the jokes are the rules."""
