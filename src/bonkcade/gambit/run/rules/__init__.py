"""What a run is made of: cakes, gags, battles, armies, rivals and offers."""
