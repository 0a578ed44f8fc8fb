"""Opening game files, and what passes between a page and its review."""
