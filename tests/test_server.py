import errno
import socket

import httpx
import pytest
import uvicorn
from typer.testing import CliRunner

from bonkcade import cli
from bonkcade.server import network
from bonkcade.server.app import create_app
from bonkcade.site.pages import PAGES, PagesMissingError
from tools.driver import serving


@pytest.fixture
def busy_port():
    with socket.create_server((network.LOOPBACK, 0)) as taken:
        yield taken.getsockname()[1]


@pytest.fixture
def run(monkeypatch):
    """Runs the command up to the point where it would start to answer requests."""
    monkeypatch.setattr(uvicorn.Server, "run", lambda self, sockets: None)
    monkeypatch.setattr(cli, "prepare_process", lambda: None)
    return lambda *arguments: CliRunner().invoke(cli.app, list(arguments))


def test_a_busy_port_gets_the_next_free_one(busy_port):
    with network.listen(network.LOOPBACK, None, first_choice=busy_port) as listener:
        assert busy_port < listener.getsockname()[1] < busy_port + network.PORTS_TO_TRY


def test_a_busy_port_that_was_asked_for_is_an_error(run, busy_port):
    result = run("serve", "--port", str(busy_port), "--no-browser")
    assert result.exit_code == 1
    assert f"Port {busy_port} is already in use" in result.output


@pytest.mark.parametrize("code", [errno.EACCES, 10013])
def test_ports_that_windows_reserves_are_passed_over(run, monkeypatch, code):
    create_server, asked = socket.create_server, []

    def reserving(address):
        asked.append(address[1])
        if address[1] < 8200:
            raise OSError(code, "Access is forbidden. (while attempting to bind on address)")
        return create_server((network.LOOPBACK, 0))

    monkeypatch.setattr(socket, "create_server", reserving)
    assert (run("serve", "--no-browser").exit_code, asked) == (0, list(range(8000, 8201)))
    refused = run("serve", "--no-browser", "--port", "8000").output
    assert "port 8000: Access is forbidden. It may be reserved" in refused


def test_connections_send_small_messages_at_once():
    with (
        network.listen(network.LOOPBACK, 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_bare_command_serves_on_loopback_and_opens_the_browser(run, monkeypatch):
    opened = cli.threading.Event()
    monkeypatch.setattr(cli.webbrowser, "open", lambda address: opened.set())
    assert "http://127.0.0.1:" in run().output
    assert opened.wait(timeout=30)


def test_lan_prints_the_address_and_a_qr_code(run, monkeypatch):
    monkeypatch.setattr(network, "EVERY_INTERFACE", network.LOOPBACK)
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20"])
    output = run("serve", "--port", "0", "--no-browser", "--lan").output
    assert "open http://192.168.1.20:" in output
    assert output.count("█") > 100


def test_the_home_network_comes_first():
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.0.0.7", "192.168.1.20"]
    assert network.rank_addresses(found) == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]


def test_pages_carry_the_policy_and_only_hashed_files_are_cached():
    with serving() as site, httpx.Client(base_url=site, trust_env=False) as client:
        page = client.get("checkers", follow_redirects=True)
        wasm = client.head(next(PAGES.rglob("*.wasm")).relative_to(PAGES).as_posix())
        notices = client.get("notices.txt")
    assert page.headers["content-security-policy"].startswith("default-src 'self'")
    assert page.headers["cache-control"] == "no-cache"
    assert wasm.headers["content-type"] == "application/wasm"
    assert "immutable" in wasm.headers["cache-control"]
    assert "Mozilla Public License" in notices.text


@pytest.mark.parametrize(
    ("accepted", "sent"), [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", None)]
)
def test_files_are_sent_precompressed_and_pages_name_their_picture_in_full(accepted, sent):
    wasm = next(PAGES.rglob("*.wasm"))
    headers = {"accept-encoding": accepted}
    with serving() as site, httpx.Client(base_url=site, headers=headers, trust_env=False) as client:
        answer = client.head(wasm.relative_to(PAGES).as_posix()).headers
        assert f'content="{site}previews/gym.jpg"' in client.get("gym/").text
        assert client.get("previews/gym.jpg").headers["content-type"] == "image/jpeg"
    assert (answer.get("content-encoding"), answer["vary"]) == (sent, "Accept-Encoding")
    assert (int(answer["content-length"]) < wasm.stat().st_size / 2) == bool(sent)


def test_unbuilt_pages_are_explained(tmp_path):
    with pytest.raises(PagesMissingError, match="make pages"):
        create_app(tmp_path)


def test_a_mistyped_address_leads_a_person_to_the_lobby_and_fails_for_a_program():
    person = {"Accept": "text/html,*/*"}
    with serving() as site, httpx.Client(base_url=site, trust_env=False) as client:
        assert client.get("damas/", headers=person).headers["location"] == site
        assert client.get("api/damas", headers=person).status_code == 404
        assert client.get("assets/gone.js").status_code == 404
