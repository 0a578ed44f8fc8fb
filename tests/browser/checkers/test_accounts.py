import pytest
from playwright.sync_api import expect

from tests.browser.rigs import FILL_STORAGE


def fill(game, **fields):
    for label, text in fields.items():
        game.page.get_by_label(label).fill(text)


def create(game, name="Fox", email="Fox@Example.com"):
    game.press("Account")
    fill(game, Username=name, Email=email, Password="open sesame")
    game.page.get_by_label("🦊").check()
    return game.press("Create account")


def sign_in(game, password="open sesame"):
    game.press("Sign in")
    fill(game, Email="fox@EXAMPLE.com", Password=password)
    return game.press("Sign in and play")


def sign_out(game):
    game.press("Account")
    return game.press("Sign out")


def test_an_account_keeps_its_game_apart_from_the_guests(game):
    game.open().redeem("crown")
    assert create(game)["tokens"]["red"] == 50
    expect(game.page.locator("#seat-red")).to_contain_text("🦊")
    game.set_level("Hard")
    game.use("freeze")
    saved = game.use("pop")

    assert sign_out(game)["tokens"]["red"] == 50
    game.reload().press("Account")
    expect(game.page.locator("#account")).to_contain_text("on this device only")
    expect(game.page.get_by_text("A new account starts from the guest's game")).to_be_visible()
    expect(game.page.get_by_label("👑")).to_be_checked()
    sign_in(game, "guess")
    expect(game.page.locator(".form-error")).to_have_text("Wrong password.")
    assert sign_in(game) == saved
    assert game.reload().state == saved
    assert "sesame" not in game.page.evaluate("JSON.stringify(localStorage)")


def test_a_taken_email_says_so_until_its_account_is_deleted(game):
    create(game.open())
    sign_out(game)
    create(game, "Other", "FOX@example.com")
    expect(game.page.locator(".form-error")).to_contain_text("already has an account")
    sign_in(game)
    game.press("Account")
    for edge in (0.05, 0.5, 0.95):
        box = game.button("Delete account").bounding_box()
        game.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + edge * box["height"])
        assert game.advance()["account"]
        game.button("Keep it").press("Enter")
    game.button("Delete account").press("Enter")
    assert game.press("Delete for good")["account"] is None
    assert create(game, "Other")["account"]["name"] == "Other"


@pytest.mark.own_page
def test_accounts_work_over_plain_http_and_a_name_stays_text(game):
    game.site = game.site.replace("127.0.0.1", "phone.test")
    assert game.open().page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    name = "<img src=x>&amp;"
    create(game, name)
    expect(game.page.locator("#seat-red .seat-name")).to_have_text(name)
    expect(game.page.locator("#toast")).to_contain_text(name)
    expect(game.page.locator("img[src=x]")).to_have_count(0)
    assert game.tap(11, 15)["turn"] == "black"


def test_signing_in_while_the_bot_thinks_leaves_no_stale_move(game):
    saved = create(game.open())["fen"]
    sign_out(game)
    game.tap(11, 15)
    game.press("Account")
    sign_in(game)
    assert game.advance(3000)["fen"] == saved
    assert game.tap(9, 13)["turn"] == "black"


def test_a_tab_follows_a_sign_in_and_two_tabs_keep_both_accounts(visit):
    first = visit().open()
    second = visit(beside=first).open()
    create(first)
    first.redeem("kingme")
    expect(second.page.locator("#toast")).to_have_text("Signed in as Fox in another tab.")
    expect(second.page.locator("#seat-red .bank-count")).to_have_text("120")
    sign_out(second)
    create(second, "Frog", "frog@example.com")
    sign_out(second)
    second.press("Account")
    assert sign_in(second)["tokens"]["red"] == 120


@pytest.mark.own_page
def test_an_account_that_cannot_be_stored_says_so(game):
    game.open().page.evaluate(FILL_STORAGE)
    create(game)
    expect(game.page.locator("#account .form-error")).to_contain_text("storage is full")
