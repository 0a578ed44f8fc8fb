"""Compiles each board game's kernel: Python to C++ by Pythran, and that to WebAssembly by zig."""
