"""Each way to get Bonkcade, from the tracked files alone. `make fresh` runs these."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tools import chromium
from tools.driver import BonkRun, Checkers, Gambit, Gym

ROOT = Path(__file__).parents[2]
# Variables that would lend the copy something of this checkout's.
NOT_INHERITED = ("BONKCADE_", "MAKE", "MFLAGS", "PYTHONPATH", "VIRTUAL_ENV")


@pytest.fixture
def repository(tmp_path):
    """A git repository of the files as they are now, with nothing built."""
    copy = tmp_path / "a clone"  # Many a clone's path has a space in it.
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy", "--no-gpg-sign"]):
        subprocess.run([*git, *arguments], cwd=copy, check=True)
    return copy


def test_building_without_node_says_so(repository, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, repository]
    no_node = os.environ | {"PATH": str(tmp_path)}
    result = subprocess.run(build, capture_output=True, text=True, env=no_node)
    assert result.returncode != 0
    assert "needs Node.js" in result.stdout + result.stderr


def test_a_wheel_built_from_a_git_url_serves_the_game_outside_the_checkout(repository, tmp_path):
    """These are the two steps that `pip install git+…` takes."""
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path]
    subprocess.run([*build, f"git+{repository.as_uri()}"], check=True)
    requirement = next(tmp_path.glob("*.whl"))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv/bin"
    install = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q"]
    subprocess.run(
        [*install, "--no-compile", "-c", ROOT / "constraints.txt", requirement], check=True
    )

    serve = [programs / "bonkcade", "serve", "--port", "0", "--no-browser"]
    no_node = {"PATH": str(programs), "BONKCADE_DATA": str(tmp_path)}
    with subprocess.Popen(
        serve, cwd=tmp_path, env=no_node, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            health = httpx.get(f"{address}api/health", trust_env=False, timeout=60)
            assert health.json()["status"] == "ok"
            assert_every_game_plays(address)
            export = [programs / "bonkcade", "export", "gym", "--game", "gym", "--playfun", "id"]
            subprocess.run([*export, "--playfun-key", "me"], cwd=tmp_path, env=no_node, check=True)
        finally:
            server.terminate()


def assert_every_game_plays(site):
    errors = []
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        page = browser.new_page(service_workers="block")
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(site)
        assert Checkers(page, site).open().tap(11, 15)["log"]
        assert Gambit(page, site).open().play("e2e4")["log"]
        run = BonkRun(page, site).open()
        first = run.advance(1000)
        assert run.act(first["legal_actions"][0])["cake"] != first["cake"]
        gym = Gym(page, site).open()
        gym.key("Enter")
        gym.get_under()
        assert gym.advance(500)["score"] > 0
    assert errors == []


def test_make_run_opens_the_arcade_in_the_players_browser(repository, tmp_path):
    env = {name: text for name, text in os.environ.items() if not name.startswith(NOT_INHERITED)}
    env |= {"BROWSER": "echo", "BONKCADE_DATA": str(tmp_path / "data")}
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(["make", "run"], cwd=repository, env=env, **options) as make:
        try:
            opened = (line.strip() for line in make.stdout if line.startswith("http://"))
            assert_every_game_plays(next(opened))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(make.pid, signal.SIGINT)  # As Ctrl+C does.
