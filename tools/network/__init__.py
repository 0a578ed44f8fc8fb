"""Trains the network of chess's Master on positions that Stockfish has scored."""
