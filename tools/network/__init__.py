"""Trains both Masters' networks."""
