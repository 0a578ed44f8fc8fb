"""Runs in the machine's own Python. Copies Pyodide's library, with stand-ins for three modules.

Pyodide imports them as it starts, and through them a third of the library that we would ship. The
games await nothing and install nothing.
"""

import shutil
import sys
from zipfile import ZipFile

STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}

with ZipFile(shutil.copy(sys.argv[1], sys.argv[2]), "a") as library:
    for name, text in STAND_INS.items():
        library.writestr(name, text)  # Of two entries with one name, the later is read.
