"""Numba compiles the loops that training spends its time in."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])


def jit(function: F) -> F:
    return cast(F, numba.njit(function, fastmath=True, error_model="numpy"))
