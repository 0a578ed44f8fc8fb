"""Where Bonkcade keeps things for the person who runs it."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """`$BONKCADE_DATA`, or else the system's usual place. It may not exist yet."""
    return Path(os.environ.get("BONKCADE_DATA") or platformdirs.user_data_dir("bonkcade", False))
