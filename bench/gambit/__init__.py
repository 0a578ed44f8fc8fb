"""Goofy Gambit's benchmarks."""
