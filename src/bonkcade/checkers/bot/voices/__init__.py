"""What each rival says. `cues.py` tells what has happened when a line is spoken."""
