import gzip

from playwright.sync_api import expect

from bonkcade.checkers import read_pdn
from tests.browser.checkers.looks import board_in_state, board_shown
from tests.browser.rigs import SIZES, assert_all_fit, axe_violations

GAMES = """[Black "<b>Zoë</b>"] [FEN "B:W21,23,31,32:B1,2,3,15."] 1. 15-18 23x14 *
[GameType "20"] 1. 32-28 *"""
NAMES = {"cp1250": "Sýkořička, Jiří", "cp1251": "Иванов, Иван", "cp1252": "Zoë", "utf-16": "Zoë"}
DEEP = b'{"format":' + b"[" * 20_000


def pick_file(game, name, data):
    with game.page.expect_file_chooser() as picking:
        game.button("Open a file").click()
    picking.value.set_files({"name": name, "mimeType": "", "buffer": data})


def test_a_file_is_picked_reviewed_played_on_and_exported(game):
    own = game.open().tap(11, 15)["fen"]
    game.press_in_sheet("Study")
    for data, cause in ((gzip.compress(b"11-15"), "a gzip archive"), (DEEP, "nested more than")):
        pick_file(game, "bad.pdn", data)
        expect(game.page.locator("#problem")).to_contain_text(cause)
    for encoding, name in NAMES.items():
        pick_file(game, f"{encoding}.pdn", GAMES.replace("Zoë", name).encode(encoding))
        expect(game.page.locator("#library")).to_contain_text(f"{encoding}.pdn: 2 games.")
        expect(game.page.locator("#library b").first).to_have_text(f"<b>{name}</b> v ?")
    game.page.locator("#library li button").last.click()
    expect(game.page.locator("#problem")).to_contain_text("international draughts")
    game.advance(500)
    assert axe_violations(game) == []
    game.page.locator("#library li button").first.click()
    game.advance()
    expect(game.page.locator("#review")).to_contain_text("a free jump: D6×F4")
    assert axe_violations(game) == []
    game.press("Show why")
    game.press("Next move")
    state = game.advance(1500)
    assert (state["panel"]["line"]["step"], board_shown(game)) == (2, board_in_state(state))
    game.press("Back to the game")
    game.press("Next move")
    game.page.keyboard.press("ArrowRight")
    state = game.advance(1500)
    assert (len(state["log"]), board_shown(game)) == (2, board_in_state(state))
    for size in SIZES:
        game.resize(size)
        assert_all_fit(game, ["#table", "#review"], size)

    game.press("Next mistake")
    game.press("Play on")
    expect(game.page.locator("#table")).to_be_focused()
    game.set_level("Master")
    for size in SIZES:
        game.resize(size)
        assert_all_fit(game, ["#table", "#try-out", "#status", "#moves"], size)
    game.reload().tap(1, 5)
    fen = game.wait_for_bot()["fen"]
    game.press_in_sheet("Study")
    with game.page.expect_download() as saving:
        game.button("Export this game").click()
    [line] = read_pdn(saving.value.path().read_bytes())
    assert (line.end.fen(), line.tags["white"]) == (fen, "Master Owl (bot)")
    game.press("Close")
    assert game.press("Back to review")["panel"]["title"] == "<b>Zoë</b> v ?"
    assert game.press("Done")["fen"] == own


def test_why_moves_neither_the_board_nor_the_arrows_on_a_phone(visit):
    game = visit((390, 844)).open()
    game.press_in_sheet("Study")
    game.page.get_by_role("textbox", name="Moves or a FEN").fill(GAMES.splitlines()[0])
    game.press("Open")
    parts = game.page.locator("#table"), game.button("Next move")
    before = [part.bounding_box()["y"] for part in parts]
    game.press("Show why")
    assert len(game.press("Better")["panel"]["line"]["moves"]) > 5
    assert [part.bounding_box()["y"] for part in parts] == before


def test_a_move_in_a_sentence_is_never_split_between_two_lines(game):
    game.open().press_in_sheet("Study")
    game.page.get_by_role("textbox", name="Moves or a FEN").fill(GAMES.splitlines()[0])
    game.press("Open")
    sentence = game.page.locator("#review-sentence")
    sentence.evaluate("text => { text.style.width = '0'; }")
    move = sentence.get_by_text("–").first
    assert move.evaluate("text => text.getClientRects().length") == 1
