"""Matches between two devices. The server and both pages fold one log of acts, with one code."""
