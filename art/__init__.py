"""Programs that make the gym's 3D models. `make models` runs them."""
