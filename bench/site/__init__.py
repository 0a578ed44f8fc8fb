"""The budgets of the whole arcade: bytes, start-up, memory, and random input."""
