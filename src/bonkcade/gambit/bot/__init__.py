"""The four levels, and the search behind them."""
