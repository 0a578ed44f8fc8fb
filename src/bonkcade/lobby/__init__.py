"""What the lobby needs Python for: moving every game's saves to another device."""
