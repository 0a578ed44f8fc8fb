"""Every link between the docs leads to a file, and to a heading in it."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them. It numbers a repeated one, but a link to that would be fragile."""
    found = tokens(page)
    titles = (found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    parts = (part for token in tokens(page) for part in token.children or ())
    addresses = (part.attrs.get("href") or part.attrs.get("src") for part in parts)
    return [urlsplit(address) for address in addresses if address]


def dead_links(page):
    for link in (link for link in links(page) if not link.scheme):
        target = page.parent / link.path if link.path else page
        if not target.exists() or (link.fragment and link.fragment not in anchors(target)):
            yield link.geturl()


def test_no_link_is_dead():
    assert {page.name: dead for page in PAGES if (dead := [*dead_links(page)])} == {}


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.path for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/*.md")) - linked == set()


def test_a_missing_file_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Today's `three`\n[a](#todays-three) [b](#four) [c](gone.md) ![d](gone.jpg)")
    assert list(dead_links(page)) == ["#four", "gone.md", "gone.jpg"]
