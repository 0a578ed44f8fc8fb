"""Adds the example game to a copy of the arcade, as docs/architecture.md says to, and plays it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.driver import BoardPlayer

ROOT = Path(__file__).parents[2]


class Biscuit(BoardPlayer):
    path = "biscuit"


@pytest.fixture
def driver():
    return Biscuit


@pytest.fixture
def site(tmp_path):
    built = shutil.ignore_patterns("node_modules", "pages", "__pycache__")
    for folder in ("src", "tools", "web"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=built)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    (tmp_path / "locale").mkdir()
    web, package = tmp_path / "web", tmp_path / "src/bonkcade"
    (web / "node_modules").symlink_to(ROOT / "web/node_modules")

    (package / "biscuit/table").mkdir(parents=True)
    for folder in ("biscuit", "biscuit/table"):
        (package / folder / "__init__.py").touch()
    shutil.copy(ROOT / "tests/board/last_biscuit.py", package / "biscuit/table/page.py")
    games = package / "games.py"
    games.write_text(re.sub("(GAMES|CABINETS) = .*", r'\1 = ("biscuit",)', games.read_text()))
    shutil.copytree(web / "examples/biscuit", web / "biscuit")
    config = web / "vite.config.ts"
    config.write_text(config.read_text().replace(", compress()", ""))  # It only takes time.

    env = os.environ | {"PYTHONPATH": str(package.parent), "BONKCADE_PYTHON": sys.executable}
    python = [sys.executable, "-m"]
    subprocess.run([*python, "tools.message_types"], cwd=tmp_path, env=env, check=True)
    subprocess.run(["npm", "run", "build"], cwd=web, env=env, check=True)
    serve = [*python, "bonkcade", "serve", "--no-browser", "--port=0", f"--db={tmp_path}/test.db"]
    with subprocess.Popen(serve, env=env, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
        server.terminate()


def test_it_has_a_bot_a_result_card_a_review_and_matches(visit):
    host, guest = visit((390, 844)).open(), visit()
    for bite in ("three", "two"):
        host.press(f"Take {bite}")
        host.advance(500)  # The easy bot takes one.
    host.press("Take three")
    expect(host.page.locator("#result")).to_contain_text("Host wins!")
    assert host.press("Review")["panel"]["labels"] == [
        "Start",
        "three",
        "one",
        "two",
        "one",
        "three",
    ]

    host.press_in_sheet("Play a friend")
    host.press("Create match")
    link = host.page.get_by_role("textbox", name="Invitation link")
    expect(link).to_be_visible()
    guest.open(match=link.input_value().split("?match=")[1])
    for player, bite in zip((host, guest) * 2, ("three", "three", "two", "two"), strict=True):
        player.press(f"Take {bite}")
    for player in (host, guest):
        expect(player.page.locator("#result")).to_contain_text("Guest wins!")
        expect(player.page.locator("#result").get_by_role("button", name="Rematch")).to_be_visible()
