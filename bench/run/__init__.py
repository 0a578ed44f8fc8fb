"""Bonk Run's benchmarks."""
