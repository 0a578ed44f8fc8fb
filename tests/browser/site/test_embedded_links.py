"""Links that are made inside another site's frame."""

import pytest
from playwright.sync_api import expect

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tools.driver import Checkers


@pytest.mark.parametrize(
    ("address", "warning"),
    [
        ("", "inside another site"),
        (f"https://example.com/{'long' * 480}/", "too long for some chat"),
    ],
    ids=["unknown", "known, and too long"],
)
def test_a_link_that_may_not_get_through_says_why_and_offers_the_file(
    visit, site, tmp_path, address, warning
):
    write_folder(site_files(Edition("checkers"), address), tmp_path / "fun")
    inside = f"{site.replace('127.0.0.1', 'phone.test')}index.html"
    frame = f'<iframe src="{inside}?clock=manual" width=1100 height=680>'
    (tmp_path / "portal.html").write_text(f"<link rel=icon href=fun/notices.txt>{frame}")
    page = visit().page
    page.goto(site.replace("fun/", "portal.html"))
    game = Checkers(page.frames[1], site).wait_until_ready()
    game.press_in_sheet("Study")
    game.press("Share this game")
    link = game.page.get_by_role("textbox", name="Link", exact=True).input_value()
    assert link.startswith(f"{address}index.html#g" if address else f"{inside}#g")
    note = game.page.locator("#link-note")
    expect(note).to_contain_text(warning)
    assert note.inner_text().count(".") == 1
    with page.expect_download() as download:
        game.press("Save a file to send instead")
    assert download.value.suggested_filename.endswith(".pdn")
