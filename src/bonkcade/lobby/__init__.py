"""What the lobby needs Python for: moving saves to another device, and clearing records."""
