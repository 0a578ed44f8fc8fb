"""Gigachad Sim's benchmarks."""
