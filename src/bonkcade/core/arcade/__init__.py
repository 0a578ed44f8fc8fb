"""What crosses games: trophies, the three daily challenges, links and clips."""
