"""Finding a port to listen on, and the address that other devices can reach."""

import errno
import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

DEFAULT_PORT = 8000
PORTS_TO_TRY = 50
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"


class ListenError(Exception):
    """No port could be opened. The message names the cause."""


def listen(host: str, port: int | None, first_choice: int = DEFAULT_PORT) -> socket.socket:
    """Listen on `port`, or, if it is None, on the first free one from `first_choice` up."""
    ports = range(first_choice, first_choice + PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            return _impatient(socket.create_server((host, candidate)))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno else error
                raise ListenError(f"Can't listen on port {candidate}: {cause}.") from error
    if port is None:
        raise ListenError(f"Ports {ports[0]} to {ports[-1]} are all in use. Pick one with --port.")
    raise ListenError(f"Port {port} is already in use. Pick another, or leave out --port.")


def _impatient(listener: socket.socket) -> socket.socket:
    """On Linux, a peer that takes nothing for a minute is cut off, rather than waited for."""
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
