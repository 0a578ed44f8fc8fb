"""What the games share. Standard library only, because it also runs in the browser."""
