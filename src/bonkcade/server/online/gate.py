"""Who is asking, and whether they may."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from bonkcade.core.session import RefusedError

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True, slots=True)
class Gate:
    origins: Sequence[str] = ()  # Allowed besides the server's own, as behind some proxies.
    lan_site: str | None = None  # Where the server is on the network, if it listens there.

    def check_origin(self, request: HTTPConnection) -> None:
        """Browsers always name the page that is asking. A program that names none is let in."""
        origin = request.headers.get("origin", "").lower()
        own = origin.partition("://")[2] == request.headers.get("host", "").lower()
        if origin and not own and origin not in (each.lower().rstrip("/") for each in self.origins):
            advice = "If it is this server's own address, start the server with --origin."
            raise RefusedError("foreign_origin", f"{origin[:80]} may not use this server. {advice}")

    @property
    def site(self) -> str | None:
        """Where others reach the server, if that is known."""
        public = (f"{each.rstrip('/')}/" for each in self.origins if not _is_loopback(each))
        return next(public, self.lan_site)

    def invitation(self, request: HTTPConnection) -> tuple[str | None, bool]:
        """The site to invite a friend to, if not the page's own, and whether there is none."""
        local = _is_loopback(request.headers.get("origin", ""))
        return (self.site, self.site is None) if local else (None, False)

    def site_for(self, request: HTTPConnection) -> str | None:
        """Only a page on this machine is told, as only its own address is of no use to others."""
        return self.site if _is_loopback(f"//{request.headers.get('host', '')}") else None


def address_of(request: HTTPConnection) -> str:
    """Only for rate limits. It is never stored or logged."""
    return request.client.host if request.client else ""


def _is_loopback(address: str) -> bool:
    try:
        return urlsplit(address).hostname in _LOOPBACK_NAMES
    except ValueError:
        return False


def check_word(word: str, what: str, shortest: int = 1) -> None:
    if not re.fullmatch(f"[A-Za-z0-9_-]{{{shortest},64}}", word):
        raise RefusedError("malformed", f"{what} is {shortest} to 64 letters and digits.")


def check_secret(secret: str) -> None:
    check_word(secret, "A secret", shortest=22)
