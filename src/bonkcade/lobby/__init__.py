"""The front page's words, and the saves dialog: moving saves, and clearing records."""
