"""Where the built pages are, and what anyone who serves them has to know."""

import html
import re
from pathlib import Path, PurePosixPath

PAGES = Path(__file__).parent.parent / "pages"

# Python's own table comes from the system, where it is often wrong, and browsers insist.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".glb": "model/gltf-binary",
}
_PREVIEW = re.compile(r'(?<=property="og:image" content=")[./]*(previews/[^"]+)"')


class PagesMissingError(Exception):
    """A source checkout whose pages haven't been built."""


def check_built(pages: Path) -> None:
    if not (pages / "index.html").is_file():
        raise PagesMissingError("The pages haven't been built. Run `make pages` in the checkout.")


def media_type(path: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def with_address(page: str, site: str, width: int = 0) -> str:
    """Most apps show a link's picture only if its address is whole. `site` ends in a slash.

    With `width`, spaces after the address keep the page's size the same wherever it goes.
    """
    return _PREVIEW.sub(lambda found: f'{html.escape(site)}{found[1]}"'.ljust(width), page)
