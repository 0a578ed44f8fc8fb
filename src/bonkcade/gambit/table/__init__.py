"""Play on one device: commands, the show, the view and saves."""
