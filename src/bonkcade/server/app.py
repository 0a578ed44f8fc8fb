"""The web application."""

import mimetypes
import os
from pathlib import Path

from fastapi import FastAPI
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

PAGES = Path(__file__).parent.parent / "pages"

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self' blob:; img-src 'self' data: blob:"
)

# Windows takes these from its registry, where they are often wrong, and browsers insist on them.
_MEDIA_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class PagesMissingError(Exception):
    """A source checkout whose pages haven't been built."""


class _Pages(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        # Everything under assets/ has its content's hash in its path.
        hashed = scope["path"].startswith("/assets/")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response


def create_app(pages: Path = PAGES) -> FastAPI:
    if not (pages / "index.html").is_file():
        raise PagesMissingError("The pages haven't been built. Run `make pages` in the checkout.")
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(title="Bonkcade", openapi_url=None)
    app.mount("/", _Pages(directory=pages, html=True))
    return app
