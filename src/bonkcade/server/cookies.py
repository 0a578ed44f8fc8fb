"""Hands a page's progress back to it as a cookie, which Safari keeps when it empties storage.

Nothing is stored or logged here. Each cookie has a path of its own, so no other request has it.
"""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from bonkcade.core.codec import encode
from bonkcade.core.cookies import MOST_CHARACTERS, is_cookie
from bonkcade.core.session import Refusal
from bonkcade.core.text import verbatim
from bonkcade.core.wardrobe.progress import ARCADE_PROGRESS
from bonkcade.games import CABINETS

_COOKIE = "bonkcade"
_LIFE_SECONDS = 400 * 24 * 3600  # The most that a browser allows. A visit renews it.
_PRIVATE = {"Cache-Control": "no-store"}
_NO_SUCH_GAME = Refusal("no_such_game", verbatim("There is no such game."))
_BAD_COOKIE = Refusal(
    "bad_cookie", verbatim(f"That isn't up to {MOST_CHARACTERS:,} characters of base64.")
)

router = APIRouter(prefix="/api/progress")


@router.api_route("/{name}", methods=["GET", "PUT"])
async def echo(name: str, request: Request) -> Response:
    """An empty `PUT` deletes the cookie."""
    if name not in (*CABINETS, ARCADE_PROGRESS.name):
        return JSONResponse(encode(_NO_SUCH_GAME), 404)
    if request.method == "GET":
        return PlainTextResponse(request.cookies.get(_COOKIE, ""), headers=_PRIVATE)
    text = ""
    async for part in request.stream():
        text += part.decode("latin-1")
        if text and not is_cookie(text):
            return JSONResponse(encode(_BAD_COOKIE), 400)
    response = Response(status_code=204, headers=_PRIVATE)
    response.set_cookie(
        _COOKIE,
        text,
        max_age=_LIFE_SECONDS if text else 0,
        path=request.url.path,
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response
