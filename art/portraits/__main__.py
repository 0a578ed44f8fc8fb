from pathlib import Path

from art.portraits import checkers, gambit
from art.portraits.sheet import sheet

OUTPUT = Path(__file__).parents[2] / "web/src"

for game, cast in {"checkers": checkers.CAST, "gambit": gambit.CAST}.items():
    size = (OUTPUT / game / "rivals.svg").write_bytes(sheet(cast).encode())
    print(f"{game}/rivals.svg: {size:,} bytes")
