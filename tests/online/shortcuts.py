"""What tests of the server often do: seat two players, ask a route, and reach into its database."""

from contextlib import contextmanager
from pathlib import Path

import httpx
from sqlalchemy import NullPool, create_engine

SAMPLES = Path(__file__).parents[1] / "samples"

# Making a client loads every certificate, which takes longer than a request.
_CLIENT = httpx.Client(trust_env=False, timeout=60, headers={"connection": "close"})


def seated(server, other=None, **terms):
    """White's socket, Black's and the match. Black can be on an `other` server."""
    white = server.socket().create(**terms)
    match = white.next("Welcome")["match"]
    black = (other or server).socket().hello(match, "b", terms.get("game", "gambit"))
    black.next("News")
    return white, black, match


def next_act(socket):
    while not (entries := socket.next("News")["entries"]):
        pass
    return entries[-1]["act"]


def ask(server, path, player="z", **options):
    headers = {"x-player": player * 32} | options.pop("headers", {})
    method = options.pop("method", "POST" if options else "GET")
    return _CLIENT.request(method, f"{server.site}api/{path}", headers=headers, **options)


def post(server, player, recording, name=None):
    return ask(server, "scores", player, json={"name": name or player, "recording": recording})


def rows(answer):
    return [(row["rank"], row["name"], row["score"], row["own"]) for row in answer.json()["rows"]]


@contextmanager
def transaction(address):
    driven = address.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(driven, poolclass=NullPool).begin() as connection:
        yield connection
