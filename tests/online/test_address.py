"""The address that the server gives to a page on its own machine, for links."""

import httpx
import pytest

from bonkcade.server.app import create_app
from bonkcade.server.online.database import Database
from bonkcade.server.online.gate import Gate
from bonkcade.server.online.routes import Online
from tools.driver import serving

LAN, PUBLIC = "http://192.168.1.5:8000/", "https://games.example.com"


@pytest.mark.parametrize(
    ("gate", "asked_at", "site"),
    [
        (Gate(), "127.0.0.1:8000", None),
        (Gate((), LAN), "localhost:8000", LAN),
        (Gate(["http://localhost:5173", PUBLIC], LAN), "127.0.0.1:8000", f"{PUBLIC}/"),
        (Gate((), LAN), "games.example.com", None),
    ],
)
def test_an_origin_comes_before_the_network_and_only_loopback_is_told(
    tmp_path, gate, asked_at, site
):
    (tmp_path / "index.html").touch()
    app = create_app(tmp_path, Online(Database(f"{tmp_path}/arcade.db"), gate=gate))
    with serving(app) as server:
        answer = httpx.get(f"{server}api/address", headers={"Host": asked_at}, trust_env=False)
    assert answer.json() == {"site": site}
