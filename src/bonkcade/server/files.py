"""Serves the built pages, precompressed and with long-lived cache headers where that is safe."""

import gzip
import os
import re
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

from bonkcade.site.pages import media_type, with_address

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self' blob:; img-src 'self' data: blob:; media-src blob:"
)

_ONLINE_TAG = '<meta name="bonkcade-server">'  # Without it, a page offers nothing online.
_SUFFIXES = {"br": ".br", "gzip": ".gz"}  # The smaller first.


class Pages(StaticFiles):
    def __init__(self, directory: Path, online: bool) -> None:
        super().__init__(directory=directory, html=True)
        self._online = online
        self._assets = directory.resolve() / "assets"

    async def get_response(self, path: str, scope: Scope) -> Response:
        """A person who mistypes an address gets the lobby."""
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            request = Request(scope)
            is_person = "text/html" in request.headers.get("accept", "")
            if error.status_code == 404 and is_person and Path(path).parts[:1] != ("api",):
                return RedirectResponse(request.base_url)
            raise

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        file, request = Path(full_path), Request(scope)
        accepted = _accepted(request.headers)
        response = (
            self._page(file, request, accepted) if file.suffix == ".html" else _file(file, accepted)
        )
        hashed = self._assets in file.parents  # Its content's hash is in its path.
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        if "etag" in response.headers and self.is_not_modified(response.headers, request.headers):
            return NotModifiedResponse(response.headers)
        return response

    def _page(self, file: Path, request: Request, accepted: list[str]) -> Response:
        """A page names its own picture in full, which depends on how the server was reached."""
        page = with_address(file.read_text("utf-8"), str(request.base_url))
        body = page.replace("</head>", f"{_ONLINE_TAG * self._online}</head>").encode()
        if "gzip" in accepted:
            return Response(gzip.compress(body), 200, {"Content-Encoding": "gzip"}, "text/html")
        return Response(body, media_type="text/html")


def _accepted(headers: Headers) -> list[str]:
    offers = headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    named = {offer.split(";")[0] for offer in offers if not re.search(r";q=0[.0]*$", offer)}
    return [encoding for encoding in _SUFFIXES if encoding in named]


def _file(file: Path, accepted: list[str]) -> Response:
    copies = ((file.with_name(file.name + _SUFFIXES[each]), each) for each in accepted)
    sent, encoding = next((copy for copy in copies if copy[0].is_file()), (file, None))
    headers = {"Content-Encoding": encoding} if encoding else {}
    return FileResponse(sent, 200, headers, media_type(file.name), stat_result=sent.stat())
