"""Runs a compiled kernel: through wasmtime in CPython, and directly in a browser."""
