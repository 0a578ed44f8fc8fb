"""Matches and the leaderboard: their routes, their judges and their database."""
