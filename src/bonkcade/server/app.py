"""The web application."""

from pathlib import Path

from fastapi import FastAPI

from bonkcade.server import cookies
from bonkcade.server.files import Pages
from bonkcade.server.online.routes import Online
from bonkcade.site.pages import PAGES, check_built


def create_app(pages: Path = PAGES, online: Online | None = None) -> FastAPI:
    """Without `online`, it serves solo play alone."""
    check_built(pages)
    app = FastAPI(title="Bonkcade", openapi_url=None, lifespan=online.lifespan if online else None)
    if online:
        online.add_routes(app)
        app.include_router(cookies.router)
    app.mount("/", Pages(pages, online=online is not None))
    return app
