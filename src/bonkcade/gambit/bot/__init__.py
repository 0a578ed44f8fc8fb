"""The levels and the rivals, and the search behind them."""
