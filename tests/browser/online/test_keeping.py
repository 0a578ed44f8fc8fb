"""What only a browser shows of the cookies: that they outlast storage, and a full one."""

from playwright.sync_api import expect

from bonkcade.core.board.records import RECORD_FORMAT, BestWin
from tests.browser.rigs import FILL_STORAGE

RECORD = RECORD_FORMAT.write(BestWin("hard", 31))


def putting(page):
    return page.expect_response(
        lambda got: got.request.method == "PUT" and got.url.endswith("progress/checkers")
    )


def test_a_record_comes_back_to_the_lobby_until_it_is_cleared(visit, site):
    lobby = visit((390, 844), cold=True)
    page, cabinet = lobby.page, lobby.page.locator("[data-game=checkers]")
    page.goto(f"{site}api/health")
    page.evaluate("text => { localStorage['bonkcade/checkers/best-win/guest'] = text }", RECORD)
    with putting(page):
        page.goto(f"{site}#saves")
    assert page.evaluate("document.cookie") == ""
    page.goto(f"{site}api/health")
    page.evaluate("localStorage.clear()")
    page.goto(site)
    expect(cabinet).to_contain_text("Beat Hard in 31 moves")
    lobby.button("Settings").click()
    lobby.button("Saves").press("Enter")
    page.locator("#saves li", has_text="Beat Hard").get_by_role("button").click()
    page.context.set_offline(True)
    lobby.button("Clear for good?").press("Enter")
    expect(page.locator("#saves-news")).to_contain_text("cleared")
    context = page.context
    # Playwright puts a closing page back online, for long enough to send its cookie.
    page.evaluate("window.fetch = () => new Promise(() => {}); 0")
    page.close()
    context.set_offline(False)
    its_path = f"{site}api/progress/checkers"
    assert len(context.cookies(its_path)) == 1
    with putting(page := visit(beside=lobby).page):
        page.goto(site)
    assert context.cookies(its_path) == []


def test_a_seat_is_held_through_a_reload_although_storage_is_full(visit, site):
    host, guest = visit().open(), visit(touch=True)
    host.press_in_sheet("Play a friend")
    host.button("Create match").click()
    host.page.wait_for_url("**match=**")
    guest.page.goto(f"{site}api/health")
    guest.page.evaluate(FILL_STORAGE)
    with putting(guest.page):
        guest.page.goto(host.page.url)
    for _ in range(2):
        guest.wait_until_ready()
        expect(guest.page.locator(".seat[data-place=near] .seat-name")).to_have_text("You")
        expect(guest.page.locator("#save-warning")).to_contain_text("full")
        guest.page.reload()
