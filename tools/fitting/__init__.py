"""Fits both Masters' evaluation weights to games that they play against themselves."""
