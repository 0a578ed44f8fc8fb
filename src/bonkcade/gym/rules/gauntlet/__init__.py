"""The Gauntlet: weights on the beat, a bar to load and rack, perks and bosses."""
