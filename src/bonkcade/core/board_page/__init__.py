"""Puts a board game and its modes together as a page."""
