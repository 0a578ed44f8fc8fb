"""What the rivals say. A line must be true whenever its cue fires, under either rule set."""
