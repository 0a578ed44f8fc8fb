"""One session for every board game: local play, online matches and reviews over a `BoardGame`."""
