"""The simulation, on fixed ticks and in whole numbers, and its recordings."""
