"""`deploy/nginx.conf` in the real nginx, on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute

from bonkcade.server.serving import allow_many_files
from tests.online.devices import Socket
from tools.driver import serving
from tools.server_process import ServerProcess

CONFIG = Path(__file__).parents[2] / "deploy/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: arcade\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def echo_cookie(request):
    response = PlainTextResponse(request.client.host)
    response.set_cookie("progress", request.cookies.get("progress", ""))
    return response


async def hold(websocket):
    await websocket.accept()
    await websocket.receive()


@pytest.fixture(scope="module")
def upstream():
    routes = [Route("/", echo_cookie), WebSocketRoute("/", hold)]
    with serving(Starlette(routes=routes)) as site:
        yield urlsplit(site).port


def ipv6_listener():
    try:
        return socket.create_server(("::1", 0), family=socket.AF_INET6)
    except OSError:
        pytest.skip("This machine has no IPv6.")


@contextmanager
def nginx(folder, upstream, listener=None):
    """Gives its address. It inherits an open socket, as in an upgrade, so nothing has to wait."""
    if not NGINX:
        missing = pytest.fail if os.environ.get("BONKCADE_NEEDS_NGINX") else pytest.skip
        missing("nginx isn't installed, so it wasn't tested. On Debian: apt-get install nginx")
    with listener or socket.create_server(("127.0.0.1", 0)) as listener:
        host, port = listener.getsockname()[:2]
        listens = ["listen 80 default_server;", "listen [::]:80 default_server;"]
        used, unused = reversed(listens) if ":" in host else listens
        address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        config = CONFIG.read_text()
        for ours, here in {
            used: f"listen {address} default_server;",
            unused: "",
            ":8000": f":{upstream}",
            "/run/": f"{folder}/",
            "/var/log/nginx/": f"{folder}/",
            "worker_processes auto": "worker_processes 1",
            "http {": f"http {{ {temporary}",
        }.items():
            assert ours in config
            config = config.replace(ours, here)
        (folder / "nginx.conf").write_text(config)
        listener.setblocking(False)
        process = subprocess.Popen(
            [NGINX, "-c", folder / "nginx.conf", "-g", "daemon off;"],
            env={"NGINX": f"{listener.fileno()};"},
            pass_fds=[listener.fileno()],
        )
    with process:
        try:
            yield address
        finally:
            process.terminate()


@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_the_players_own_address_and_a_full_cookie_pass(tmp_path, upstream, host):
    cookie = "progress=" + "x" * 4087
    with nginx(tmp_path, upstream, ipv6_listener() if ":" in host else None) as address:
        headers = {"Cookie": cookie, "X-Forwarded-For": "203.0.113.9"}
        answer = httpx.get(f"http://{address}/", headers=headers, trust_env=False)
    assert (answer.text, answer.headers["Set-Cookie"].startswith(cookie)) == (host, True)


def test_one_worker_carries_more_players_than_debians_384(tmp_path, upstream):
    allow_many_files()
    with nginx(tmp_path, upstream) as address, ExitStack() as stack:
        host, port = address.split(":")
        for _ in range(400):
            player = stack.enter_context(socket.create_connection((host, int(port)), 30))
            player.sendall(HANDSHAKE)
            assert player.recv(1024).startswith(b"HTTP/1.1 101")


def test_no_log_holds_an_address_or_a_match_even_when_the_server_is_down(tmp_path):
    with (
        ServerProcess(tmp_path / "test.db", tmp_path / "server.log") as server,
        nginx(tmp_path, server.port) as address,
        httpx.Client(base_url=f"http://{address}", trust_env=False) as site,
    ):
        with Socket(f"http://{address}/") as white, Socket(f"http://{address}/") as black:
            match = white.create().next("Welcome")["match"]
            black.hello(match, "b").next("News")
            assert white.act("w", 0, "resign") is None
        statuses = [site.get(f"/api/turns?match={match}").status_code]
        server.kill()
        statuses.append(site.get(f"/gambit/?match={match}").status_code)
    logged = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert (statuses, "created" in logged) == ([200, 502], True)
    assert ("127.0.0.1" in logged, match[:6] in logged) == (False, False)
    assert "access_log off;" in CONFIG.read_text()  # Left out, it goes to nginx's own folder.
