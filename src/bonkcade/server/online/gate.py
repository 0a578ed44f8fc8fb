"""Who is asking, and whether they may."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from bonkcade.core.online.acts import MOST_SECRETS
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _, verbatim
from bonkcade.server.online.players import player_of

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_SUBNET_BITS = 64  # Whoever has one IPv6 address has all of these.


@dataclass(frozen=True)
class Asker:
    """A browser has the secrets of every browser whose saves it has imported."""

    address: str  # Only for limits. It is never stored or logged.
    secrets: tuple[str, ...]  # Its own is first.

    @classmethod
    def of(cls, request: HTTPConnection, secrets: Sequence[str]) -> "Asker":
        if len(secrets) > MOST_SECRETS:
            raise malformed(f"A player has at most {MOST_SECRETS} secrets.")
        return cls(network_of(request.client.host if request.client else ""), tuple(secrets))

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(map(player_of, self.secrets))

    def check_secrets(self) -> None:
        for secret in self.secrets or ("",):
            check_word(secret, "A secret", shortest=22)


@dataclass(frozen=True, slots=True)
class Gate:
    origins: Sequence[str] = ()  # Allowed besides the server's own, as behind some proxies.
    lan_site: str | None = None  # Where the server is on the network, if it listens there.

    def check_origin(self, request: HTTPConnection) -> None:
        """Browsers always name the page that is asking. A program that names none is let in."""
        origin = request.headers.get("origin", "").lower()
        own = origin.partition("://")[2] == request.headers.get("host", "").lower()
        if origin and not own and origin not in (each.lower().rstrip("/") for each in self.origins):
            text = _(
                "{origin} may not use this server. "
                "If it is this server's own address, start the server with --origin.",
                origin=origin[:80],
            )
            raise RefusedError("foreign_origin", text)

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


def network_of(host: str) -> str:
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), _SUBNET_BITS), strict=False))


def _is_loopback(address: str) -> bool:
    try:
        return urlsplit(address).hostname in _LOOPBACK_NAMES
    except ValueError:
        return False


def check_word(word: str, what: str, shortest: int = 1) -> None:
    if not re.fullmatch(f"[A-Za-z0-9_-]{{{shortest},64}}", word):
        raise malformed(f"{what} is {shortest} to 64 letters and digits.")


def malformed(text: str) -> RefusedError:
    """No page sends such a thing, so this is for programmers, and stays English."""
    return RefusedError("malformed", verbatim(text))
