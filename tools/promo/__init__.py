"""Makes the videos and every picture of the games from real play, so that they stay true."""
