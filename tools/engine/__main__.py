"""Builds each engine that is older than its kernel."""

from tools.engine.building import KERNELS, build, engine_of, is_fresh

for game in KERNELS:
    if not is_fresh(game):
        build(game)
    print(f"{game}: {engine_of(game).stat().st_size:,} bytes")
