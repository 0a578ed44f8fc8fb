"""Measurements. Each module runs as `python -m bench.NAME` and prints a Markdown table."""
