"""Master against other people's engines, and against Hard, under an outside referee."""
