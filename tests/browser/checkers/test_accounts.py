from playwright.sync_api import expect

from tests.browser.rigs import FILL_STORAGE, wait_for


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
    game.tap(11, 15)  # The bot is yet to answer, and must not answer in the account's game.
    game.press("Account")
    expect(game.page.locator("#account")).to_contain_text("on this device only")
    expect(game.page.get_by_text("A new account starts from the guest's game")).to_be_visible()
    expect(game.page.get_by_label("👑")).to_be_checked()
    sign_in(game, "guess")
    expect(game.page.locator(".form-error")).to_have_text("Wrong password.")
    assert sign_in(game) == saved
    assert game.advance(3000)["fen"] == saved["fen"]
    assert game.reload().state["board"] == saved["board"]
    assert "sesame" not in game.page.evaluate("JSON.stringify(localStorage)")


def test_a_taken_email_says_so_until_its_account_is_deleted_and_so_does_full_storage(game):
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
    sign_out(game)
    game.page.evaluate(FILL_STORAGE)
    create(game, "Frog", "frog@example.com")
    expect(game.page.locator("#account .form-error")).to_contain_text("storage is full")


def test_accounts_work_over_plain_http_and_a_name_stays_text(visit, plain_http):
    game = visit(site=plain_http)
    assert game.open().page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    name = "<img src=x>&amp;"
    create(game, name)
    expect(game.page.locator("#seat-red .seat-name")).to_have_text(name)
    expect(game.page.locator("#toast")).to_contain_text(name)
    expect(game.page.locator("img[src=x]")).to_have_count(0)
    assert game.tap(11, 15)["turn"] == "black"


def test_an_idle_tab_follows_the_played_one_and_two_tabs_keep_both_accounts(visit):
    idle = visit().open()
    played = visit(beside=idle).open()
    create(played)
    played.redeem("kingme")
    expect(idle.page.locator("#toast")).to_have_text("Signed in as Fox in another tab.")
    expect(idle.page.locator("#seat-red .bank-count")).to_have_text("120")
    played.tap(11, 15)
    state = played.wait_for_bot()
    wait_for(idle, f"JSON.parse(render_game_to_text()).fen === '{state['fen']}'")
    assert idle.advance(30_000)["mode"] == "paused"
    assert idle.tap(state["board"]["pickable"][0])["mode"] == "playing"
    sign_out(idle)
    create(idle, "Frog", "frog@example.com")
    sign_out(idle)
    idle.press("Account")
    again = sign_in(idle)
    assert (again["fen"], again["tokens"]) == (state["fen"], state["tokens"])
