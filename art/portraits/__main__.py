from pathlib import Path

from art.portraits import bosses, checkers, gambit
from art.portraits.sheet import sheet

OUTPUT = Path(__file__).parents[2] / "web/src"

SHEETS = {
    "checkers/rivals.svg": checkers.CAST,
    "gambit/rivals.svg": gambit.CAST,
    "gambit/run/bosses.svg": bosses.CAST,
}

for name, cast in SHEETS.items():
    size = (OUTPUT / name).write_bytes(sheet(cast).encode())
    print(f"{name}: {size:,} bytes")
