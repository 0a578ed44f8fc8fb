"""Crown Checkers' benchmarks."""
