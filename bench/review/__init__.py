"""The coach: how right its verdicts are, and how soon they come."""
