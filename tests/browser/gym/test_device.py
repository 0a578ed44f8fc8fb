"""The gym on a phone: its screen, its speaker and its share sheet."""

import json

from playwright.sync_api import expect

from bonkcade.gym.table.sharing import sent_run
from tests.browser.device import AUDIO_SESSION, SHARE_SHEET, WAKE_LOCKS
from tests.browser.rigs import assert_all_fit, storing, wait_for
from tests.gym.test_replays import SAMPLES
from tests.old_safari import as_old_safari

PHONE = (390, 844)
# With no encoder, a clip is one picture. This notes what is written on it, and what it is of.
SPY_ON_A_PICTURE = """
    delete window.VideoEncoder;
    window.written = [];
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.push(text);
        if (frames[0]) window.filmed = JSON.parse(frames[0].render_game_to_text());
        fillText.call(this, text, ...rest);
    };
"""


def pick(game, file):
    game.choose("Settings")
    with game.page.expect_file_chooser() as chooser:
        game.press("Race a run from a file")
    chooser.value.set_files(file)


def test_a_run_holds_the_screen_and_the_speaker_and_is_sent(visit):
    old = as_old_safari("Element.prototype.checkVisibility")
    game = visit(PHONE, old + WAKE_LOCKS + AUDIO_SESSION + SHARE_SHEET).open()
    page = game.page
    assert page.evaluate("[lockedOn(), navigator.audioSession.type]") == [0, "playback"]
    game.key("m")
    assert page.evaluate("navigator.audioSession.type") == "ambient"
    for key, locks in (("Enter", 1), ("p", 0), ("p", 1)):
        game.key(key)
        wait_for(game, f"lockedOn() === {locks}")
    game.get_under()
    score = game.give_up()["score"]
    wait_for(game, "lockedOn() === 0")

    game.advance(2000)
    game.press("Share")
    dialog = page.locator("#share")
    expect(dialog).to_contain_text("Only this computer can open this link")
    with page.expect_download() as download:
        game.press("Save a file to send instead")
    assert json.loads(download.value.path().read_text())["format"] == "gym-run"
    assert_all_fit(game, ["#share"], PHONE)
    game.press("Send a link")
    assert sent_run(page.evaluate("shared[0].url").partition("#")[2]).run.score == score > 0

    page.evaluate("window.shareError = 'AbortError'")
    game.press("Send a link")
    expect(dialog).not_to_contain_text("couldn't be sent")
    page.evaluate("window.shareError = 'NotAllowedError'")
    game.press("Send a link")
    expect(dialog).to_contain_text("couldn't be sent from here. Copy it instead.")
    game.press("Copy a link")
    expect(dialog).to_contain_text("Copied!")

    game.press("Close")
    pick(game, {"name": "game.pgn", "mimeType": "text/plain", "buffer": b"1. e4"})
    expect(dialog).to_contain_text("That file can't be opened")
    game.press("Close")
    pick(game, download.value.path())
    expect(page.locator("#paused .challenge")).to_be_visible()


def test_a_clip_has_the_runs_score_and_its_look(visit):
    text = (SAMPLES / "gym-run-v2.json").read_text("utf-8")
    game = visit(PHONE, storing("gym", {"run": text}) + SPY_ON_A_PICTURE).open()
    game.choose("Watch")
    score = game.give_up()["score"]
    game.advance(2000)
    game.press("Share")
    game.press("Upright clip")
    expect(game.button("Save the picture")).to_be_visible()
    shown = game.page.evaluate("filmed")
    assert shown["look"] == {"outfit": "tutu", "pose": "dab", "gym": "beach"}
    assert str(shown["score"]) in game.page.evaluate("written")
    assert 0 < shown["score"] <= score
