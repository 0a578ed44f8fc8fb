"""Chess's compiled search, for both rule sets. `core/kernel` says what it may be written in."""
