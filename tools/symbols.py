"""Cuts the emoji and symbols in use out of the Noto fonts, for devices that lack them."""

import re
import shutil
import subprocess
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "web/src/shell/fonts"

_SOURCES = (
    "src/bonkcade/*/table/*.py",
    "src/bonkcade/gym/rules/gauntlet/perks.py",
    "src/bonkcade/*/online/*.py",
    "src/bonkcade/core/arcade/*.py",
    "web/index.html",
)
_PAGE_SOURCES = ("web/*/index.html", *(f"web/src/**/*.{kind}" for kind in ("ts", "css", "html")))
_SYMBOL = re.compile("[\u2600-\u2bff\U0001f000-\U0001faff]")
# Each of our fonts: its npm package, and the file in that.
_FONTS = {
    "emoji": ("@fontsource/noto-color-emoji@5.3.2", "noto-color-emoji-emoji"),
    "symbols": ("@fontsource/noto-sans-symbols-2@5.3.0", "noto-sans-symbols-2-symbols"),
}
_FACE = """@font-face {{
  font-family: "Bonkcade {name}";
  font-display: swap;
  src: url("./{name}.woff2") format("woff2");
  /* biome-ignore format: It is generated. */
  unicode-range: {ranges};
}}
"""


def symbols_in_use() -> set[int]:
    files = (path for pattern in (*_SOURCES, *_PAGE_SOURCES) for path in ROOT.glob(pattern))
    return {ord(found) for path in files for found in _SYMBOL.findall(path.read_text("utf-8"))}


def symbols_shipped() -> set[int]:
    faces = (FOLDER / "fonts.css").read_text("utf-8")
    return {int(digits, 16) for digits in re.findall(r"U\+(\w+)", faces)}


def _download(package: str, *names: str) -> list[bytes]:
    with TemporaryDirectory() as folder:
        pack = [shutil.which("npm") or "npm", "pack", "--silent", package]
        archive = subprocess.check_output(pack, cwd=folder, text=True).strip()
        with tarfile.open(Path(folder) / archive) as files:
            files.extractall(folder, filter="data")
        return [(Path(folder) / "package" / name).read_bytes() for name in names]


def _cut(whole: bytes, wanted: set[int], to: Path) -> list[int]:
    """Gives the characters that it kept."""
    from fontTools import subset, ttLib  # Only this step needs the `art` extra.

    font = ttLib.TTFont(BytesIO(whole), recalcTimestamp=False)
    options = subset.Options(layout_closure=False)
    options.drop_tables += ["SVG"]  # Only Safari needs it, and Apple's devices have emoji.
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(to)
    return sorted(font.getBestCmap())


if __name__ == "__main__":
    css, licences = ["/* Written by `make symbols`. */\n"], []
    for name, (package, file) in _FONTS.items():
        whole, licence = _download(package, f"files/{file}-400-normal.woff2", "LICENSE")
        # The symbols font has some emoji too, but only in outline.
        wanted = {point for point in symbols_in_use() if name == "emoji" or point <= 0xFFFF}
        kept = _cut(whole, wanted, FOLDER / f"{name}.woff2")
        ranges = ", ".join(f"U+{point:X}" for point in kept)
        css.append(_FACE.format(name=name, ranges=ranges))
        licences.append(f"== {package}, cut to the characters in use ==\n\n{licence.decode()}")
    (FOLDER / "fonts.css").write_text("\n".join(css), "utf-8")
    (FOLDER / "licences.txt").write_text("\n\n".join(licences), "utf-8")
