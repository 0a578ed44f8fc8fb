"""From the lobby's three to a clip and a link, on a phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import SHARE_SHEET
from tests.browser.rigs import assert_all_fit, axe_violations, fixed_time
from tests.old_safari import as_old_safari

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/arcade-v1.json").read_text("utf-8"))
PHONE = (390, 844)
LOUDEST = """async () => {
    const clip = await (await fetch(document.querySelector("video").src)).arrayBuffer();
    const sound = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(clip);
    return sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
}"""


def open_share(game):
    game.press_in_sheet("Study")
    game.press("Share this game")


def save_clip(game, button):
    with game.page.expect_download(timeout=120_000) as download:
        game.button(button).click(timeout=120_000)
    return download.value.path().read_bytes()


def test_an_old_iphone_films_a_game_with_sound_and_its_link_opens_over_the_next(visit):
    game = visit(PHONE, as_old_safari("Element.prototype.checkVisibility")).open()
    assert game.page.evaluate("[window.AudioEncoder, AbortSignal.any]") == [None, None]
    game.tap(11, 15)
    game.wait_for_bot()
    open_share(game)
    link = game.page.get_by_role("textbox", name="Link").input_value()
    assert axe_violations(game) == []
    game.press("Upright clip")
    game.press("Cancel")
    expect(game.page.locator("iframe")).to_have_count(0)
    game.press("Wide clip")
    clip = save_clip(game, "Save the clip")
    assert [codec in clip for codec in (b"avc1", b"mp4a", b"dOps")] == [True, True, False]
    assert game.page.evaluate(LOUDEST) > 0.3
    game.page.wait_for_function("() => document.querySelector('video').duration >= 7")
    assert_all_fit(game, ["#share"], PHONE)

    game.press("Close")
    fen = game.state["fen"]
    game.page.evaluate("hash => { location.hash = hash; }", link.partition("#")[2][:-9])
    expect(game.page.locator("#share")).to_contain_text("cut short or damaged")
    game.press("Close")
    game.page.evaluate("hash => { location.hash = hash; }", link.partition("#")[2])
    game.button("Done").click()
    assert game.advance()["fen"] == fen


@pytest.mark.parametrize(
    ("lacks", "cause"),
    [("VideoEncoder", "can't make a video"), ("AudioEncoder", "couldn't be downloaded")],
)
def test_with_no_encoder_it_is_a_picture_and_a_failed_share_saves_it(visit, errors, lacks, cause):
    game = visit(script=f"delete window.{lacks}; {SHARE_SHEET}; shareError = 'NotAllowedError'")
    game.page.route("**/*aac-encoder*", lambda route: route.abort())
    game.open().tap(11, 15)
    open_share(game)
    game.press("Wide clip")
    expect(game.page.locator("#share")).to_contain_text(cause)
    assert [error.count("ERR_FAILED") for error in errors] == [1] * (lacks == "AudioEncoder")
    errors.clear()
    game.press("Send the picture")
    expect(game.page.locator("#share")).to_contain_text("couldn't be sent from here")
    assert save_clip(game, "Save the picture").startswith(b"\xff\xd8")


def test_the_lobbys_first_screen_has_every_game_the_day_and_the_shelf(visit, site):
    lobby = visit(PHONE, fixed_time("2026-12-25T22:30:00Z"))
    lobby.page.goto(f"{site}api/health")
    lobby.page.evaluate(
        "all => { for (const key in all) localStorage['bonkcade/' + key] = all[key]; }",
        SAMPLE["stored"],
    )
    lobby.page.goto(site)
    expect(lobby.page.locator("#today-news")).to_have_text("🔥 2 days · New in 1 h")
    expect(lobby.page.locator("#today small")).to_have_text(["", "Done 🟩", ""])
    assert_all_fit(lobby, ["#today", *(f".cabinet >> nth={n}" for n in range(4))], PHONE)
    lobby.button("Trophies").click()
    expect(lobby.page.get_by_role("heading", name="Trophies: 2 of 35")).to_be_visible()
    assert axe_violations(lobby) == []
