import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bonkcade import cli
from bonkcade.site import herenow, publish
from bonkcade.site.contents import Edition, site_files
from tests.site.herenow_stand_in import KEY, StandIn, refuse
from tools.driver import serving


@pytest.fixture
def service(monkeypatch, tmp_path):
    stand_in = StandIn()
    monkeypatch.setattr(herenow, "PAUSES", (0, 0, 0))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    with serving(stand_in.app) as address:

        def run(*options, key=""):
            env = {"BONKCADE_DATA": str(tmp_path), "HERENOW_API_KEY": key, "NO_PROXY": "*"}
            result = CliRunner().invoke(
                cli.app, ["publish", "--base-url", address, *options], env=env
            )
            assert not key or key.strip() not in result.output
            return result

        stand_in.publish, stand_in.address = run, address
        yield stand_in


def test_an_anonymous_site_is_shown_with_its_claim_link_updated_and_then_claimed(service):
    for _ in range(2):
        output = service.publish().output
        for told in ("Uploading", "at https://site-0.here.now/", "24 hours", "claim?slug=site-0"):
            assert told in output
    live = service.sites["site-0"].live
    assert live == site_files(Edition(), "https://site-0.here.now/")
    assert b'content="https://site-0.here.now/previews/gym.jpg"' in live["gym/index.html"]
    output = service.publish(key=f"{KEY}\n").output
    assert ("won't expire" in output, "24 hours" in output) == (True, False)
    assert "Check HERENOW_API_KEY" in service.publish().output
    assert list(service.sites) == ["site-0"]


def test_only_the_files_that_changed_are_uploaded_again(service, monkeypatch):
    def uploaded():
        assert service.publish("--game", "checkers").exit_code == 0
        return set(service.sites["site-0"].uploaded)

    files = site_files(Edition("checkers"), "https://site-0.here.now/")
    assert uploaded() == set(files)
    # A new site's address came after its hashes.
    assert uploaded() == {"index.html", "saves.html", "sw.js"}
    assert f"skipped: {len(files)} of {len(files)}" in service.publish("--game", "checkers").output
    files["notices.txt"] = files["notices.txt"].swapcase()
    monkeypatch.setattr(publish, "site_files", lambda *_: files)
    assert (uploaded(), service.sites["site-0"].live) == ({"notices.txt"}, files)


@pytest.fixture
def key_file(tmp_path):
    (tmp_path / "home/.herenow").mkdir(parents=True)
    return tmp_path / "home/.herenow/credentials"


def test_the_saved_key_goes_to_the_default_service_alone(service, key_file, monkeypatch):
    key_file.write_text(f"{KEY}\n")
    assert "It is anonymous" in service.publish("--game", "checkers").output
    monkeypatch.setattr(herenow, "SERVICE", service.address.rstrip("/"))
    output = service.publish("--game", "checkers").output
    assert ("Using the key in ~/.herenow/credentials" in output, KEY in output) == (True, False)
    assert service.sites["site-0"].claim_token is None
    key_file.write_text("wrong-key")
    output = service.publish("--game", "checkers").output
    assert ("Check ~/.herenow/credentials" in output, "wrong-key" in output) == (True, False)
    assert service.publish("--game", "checkers", key=KEY).exit_code == 0


def test_the_key_file_is_read_however_it_was_saved(service, key_file, monkeypatch):
    monkeypatch.setattr(herenow, "SERVICE", service.address.rstrip("/"))
    monkeypatch.delenv("HERENOW_API_KEY", raising=False)
    assert herenow.find_key(service.address) == ("", "HERENOW_API_KEY")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        key_file.write_text(f" {KEY}\r\n", encoding)
        assert herenow.find_key(service.address)[0] == KEY
    key_file.write_bytes(b"\x89PNG")
    assert "credentials holds characters that no key has" in service.publish().output
    key_file.unlink()
    key_file.mkdir()
    assert "Can't read ~/.herenow/credentials" in service.publish().output
    assert service.sites == {}


def test_a_playfun_site_without_its_key_is_refused(service):
    result = service.publish("--game", "gym", "--playfun", "abc")
    assert (result.exit_code, "needs --playfun-key" in result.stderr) == (1, True)
    assert service.sites == {}


def test_an_expired_site_another_game_and_new_each_get_a_site(service):
    service.publish("--game", "checkers")
    service.sites["site-0"].expired = True
    assert "has expired" in service.publish("--game", "checkers").output
    assert "site-2" in service.publish("--game", "gambit").output
    assert "site-3" in service.publish("--game", "gambit", "--new").output


def test_passing_trouble_is_tried_again(service):
    service.mishaps = [
        ("/publish", refuse(429, "Slow down", **{"Retry-After": "0"})),
        ("/bucket", refuse(503, "Busy")),
        ("/bucket", refuse(403, "Link expired")),
        ("/finalize", refuse(500, "Oops")),
    ]
    assert service.publish("--game", "checkers", key=KEY).exit_code == 0
    assert (service.mishaps, "index.html" in service.sites["site-0"].live) == ([], True)


@pytest.mark.parametrize(
    ("key", "mishaps", "cause"),
    [
        ("wrong-key", [], "Bearer [the key] is not valid here (HTTP 401)"),
        ("two\nlines", [], "characters that no key has"),
        ("", [("/publish", refuse(429, "Limit", **{"Retry-After": "1500"}))], "in 25 min"),
        ("", [("/publish", refuse(200, "Surprise"))], "isn't documented"),
    ],
)
def test_a_refusal_names_its_cause_and_never_the_key(service, key, mishaps, cause):
    service.mishaps = list(mishaps)
    result = service.publish(key=key)
    assert (result.exit_code, cause in result.output) == (1, True)


def test_a_site_whose_upload_failed_keeps_its_claim_token(service):
    service.mishaps = [("/finalize", refuse(500, "Oops"))] * 4
    assert service.publish("--game", "checkers").exit_code == 1
    assert "claim?slug=site-0" in service.publish("--game", "checkers").output


def test_a_claim_that_fails_keeps_the_claim_token(service):
    service.publish("--game", "checkers")
    for status in (429, 403):
        service.mishaps = [("/claim", refuse(status, "No"))]
        assert service.publish("--game", "checkers", key=KEY).exit_code == 1
    assert "claim?slug=site-0" in service.publish("--game", "checkers").output


def test_a_version_1_ledger_still_names_its_site(service, tmp_path):
    service.publish()
    ledger = Path(shutil.copy("tests/samples/published-sites-v1.json", tmp_path / "published.json"))
    ledger.write_text(ledger.read_text().replace('https://here.now"', service.address[:-1] + '"'))
    assert "at https://site-0.here.now/" in service.publish().output
