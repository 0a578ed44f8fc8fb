"""Finding a port to listen on, and the address that other devices can reach."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

DEFAULT_PORT = 8000
PORTS_TO_TRY = 50
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"

_LAST_PORT = 65_535
_RESERVED = (errno.EACCES, 10013)  # The second is Windows' WSAEACCES.
_PICK_ANOTHER = "Pick another, or leave out --port."


class ListenError(Exception):
    """No port could be opened. The message names the cause."""


def listen(host: str, port: int | None, first_choice: int = DEFAULT_PORT) -> socket.socket:
    """Listen on `port`, or, if it is None, on the first free one from `first_choice` up."""
    if port is None:
        return _listen_on_first_free(host, first_choice)
    try:
        return _open(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ListenError(f"Port {port} is already in use. {_PICK_ANOTHER}") from error
        advice = f" It may be reserved. {_PICK_ANOTHER}" if error.errno in _RESERVED else ""
        raise ListenError(f"{_failure(port, error)}{advice}") from error


def _listen_on_first_free(host: str, first: int) -> socket.socket:
    """Windows reserves ports by the hundred, so those don't count among the ones tried."""
    busy = 0
    for port in range(first, _LAST_PORT + 1):
        try:
            return _open(host, port)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, *_RESERVED):
                raise ListenError(_failure(port, error)) from error
            busy += error.errno == errno.EADDRINUSE
        if busy == PORTS_TO_TRY:
            raise ListenError(f"Ports {first} to {port} are all in use. Pick one with --port.")
    raise ListenError(f"The system allows no port from {first} up. Pick one with --port.")


def _failure(port: int, error: OSError) -> str:
    cause = (error.strerror or str(error)).partition(" (while attempting")[0]
    return f"Can't listen on port {port}: {cause.rstrip('.')}."


def _open(host: str, port: int) -> socket.socket:
    """Each connection inherits the listener's options."""
    listener = socket.create_server((host, port))
    # Otherwise the second of two small writes waits 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # On Linux, a peer that takes nothing for a minute is cut off, rather than waited for.
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        listener.setsockopt(socket.IPPROTO_TCP, option, 60_000)
    return listener


def lan_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be Wi-Fi first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return rank_addresses(address for address in found if isinstance(address, str))


def rank_addresses(addresses: Iterable[str]) -> list[str]:
    """Home routers hand out 192.168 and offices 10; 172 is usually a container's bridge."""
    usable = [
        address
        for address in addresses
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    ]
    return sorted(usable, key=lambda at: (not at.startswith("192.168."), not at.startswith("10.")))
