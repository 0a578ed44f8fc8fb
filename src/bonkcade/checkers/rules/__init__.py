"""American checkers, and what the powers do to the board. No tokens, no bot, no clock."""
