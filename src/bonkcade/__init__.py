"""Browser games whose rules are Python."""

__version__ = "0.1.0"
