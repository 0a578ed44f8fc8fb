import json
import re
import shutil
import zipfile

import pytest
from typer.testing import CliRunner

from bonkcade import cli
from bonkcade.games import GAMES
from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import MARKER
from bonkcade.site.pages import PAGES


def export(*arguments):
    return CliRunner().invoke(cli.app, ["export", *map(str, arguments)])


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_link_and_every_offline_file_is_in_the_export(game):
    files = site_files(Edition(game))
    for path in [path for path in files if path.endswith(".html")]:
        links = re.findall(r'(?:href|src|og:image" content)="([^"#?]+)', files[path].decode())
        assert {link.removeprefix("../" if "/" in path else "./") for link in links} <= set(files)
    kept = json.loads(files["sw.js"].split(b"\n")[0].removeprefix(b"const SITE = ")[:-1])["files"]
    icons = [icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]]
    assert {*icons, "index.html"} <= set(kept) <= set(files)


@pytest.mark.parametrize("game", GAMES)
def test_one_game_links_only_to_its_saves_and_has_nothing_of_the_others(game):
    files = site_files(Edition(game))
    links = re.findall(r'<a\s[^>]*href="([^"]*)"', files["index.html"].decode())
    # A board game's Menu draws its link once it is opened.
    assert (links, "saves.html" in files) == (["./saves.html"] * (game == "gym"), True)
    others = "|".join({*GAMES} - {game})
    assert [path for path in files if re.search(others, path)] == []


def test_only_a_playfun_export_holds_any_of_playfun():
    def mentions(files):
        return any(re.search(rb"(?i)play\.?fun|OpenGameSDK|--ogp-", data) for data in files)

    assert not mentions(path.read_bytes() for path in PAGES.rglob("*") if path.is_file())
    assert mentions(site_files(Edition("gym", "abc-123")).values())


def test_a_playfun_export_holds_the_key_that_the_sdk_needs(tmp_path):
    export(tmp_path, "--game", "gym", "--playfun", "abc", "--playfun-key", "me-1")
    assert 'name="x-ogp-key"' in (tmp_path / "index.html").read_text()


def test_an_export_replaces_its_own_files_and_no_others(tmp_path):
    site = tmp_path / "site"
    assert export(site, "--url", "https://example.com/fun").exit_code == 0
    assert '"https://example.com/fun/previews/lobby.jpg"' in (site / "index.html").read_text()
    (site / "CNAME").write_text("example.com")
    for _ in range(2):
        assert export(site, "--game", "Gym", "--zip").exit_code == 0
    made = set(site_files(Edition("gym")))
    assert listing(site) == made | {"CNAME", MARKER}
    assert not (site / "checkers").exists()
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        assert set(archive.namelist()) == made


def test_a_version_1_receipt_still_says_what_to_replace(tmp_path):
    shutil.copy("tests/samples/export-receipt-v1.json", tmp_path / MARKER)
    (tmp_path / "index.html").write_text("old")
    assert export(tmp_path, "--game", "checkers").exit_code == 0
    assert "Crown Checkers" in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mine"], "wasn't made by an export"),
        (["mine/index.html"], "wasn't made by an export"),
        (["other", "--zip"], "other.zip wasn't made by an export"),
        (["new", "--game", "pong"], "no game 'pong'"),
        (["new", "--playfun", "abc"], "needs --game gym"),
        (["new", "--game", "gym", "--playfun", "abc"], "needs --playfun-key"),
        (["new", "--game", "gym", "--playfun", "abc", "--playfun-key", " "], "needs --playfun-key"),
        (["new", "--game", "gym", "--playfun", '"><b>'], "only letters"),
        (["new", "--url", "example.com"], "whole address"),
    ],
)
def test_a_refused_export_changes_nothing(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    for name in ("mine/index.html", "other.zip"):
        (tmp_path / name).write_text("mine")
    result = export(*arguments)
    assert (result.exit_code, cause in result.output) == (1, True)
    assert [(tmp_path / name).read_text() for name in listing(tmp_path)] == ["mine"] * 2
