"""What the games' kernels share. A kernel is Python that `make engine` compiles to WebAssembly.

Module-level code is ordinary Python, and runs when the kernel is built. It leaves three things for
the functions: whole numbers, tuples of them, and the arrays of `memory.py`.

A function may use those, other such functions, `if`, `while`, `for … in range`, `min`, `max`,
`abs`, `bit_count` and `bit_length`. Each of its arguments, and its result, is an `int` of 32 bits,
a `bool`, or `Bits`. Write it so that no value outgrows its type: then it gives the same results
interpreted, which is how to debug it.
"""
