"""Programs that make the gym's 3D models and the rivals' portraits."""
