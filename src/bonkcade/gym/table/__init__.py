"""Play on one device: starting and pausing, replays, the ghost, records and the view."""
