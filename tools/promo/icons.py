"""The icons of the installed app, drawn from each page's favicon."""

from playwright.sync_api import Page

from tools.promo.stills import ROOT

SIZES = (192, 512)
BACKGROUNDS = {"lobby": "#2d1f7a", "checkers": "#5a1c27", "gambit": "#4a2440", "gym": "#222233"}


def draw_icons(page: Page) -> None:
    """The margin lets a phone cut them to any shape."""
    for name, colour in BACKGROUNDS.items():
        drawing = (ROOT / f"web/src/{name}/favicon.svg").read_text("utf-8")
        page.set_content(f"<body style='margin: 16vw; background: {colour}'>{drawing}")
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ROOT / f"web/public/icons/{name}-{size}.png")
