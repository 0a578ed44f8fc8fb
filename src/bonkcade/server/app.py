"""The web application."""

from pathlib import Path

from fastapi import FastAPI

from bonkcade.server.files import CONTENT_SECURITY_POLICY, Pages
from bonkcade.site.pages import PAGES, PagesMissingError, check_built

__all__ = ["CONTENT_SECURITY_POLICY", "PAGES", "PagesMissingError", "create_app"]


def create_app(pages: Path = PAGES) -> FastAPI:
    check_built(pages)
    app = FastAPI(title="Bonkcade", openapi_url=None)
    app.mount("/", Pages(pages))
    return app
