"""A start that is slow, stalled or impossible."""

import queue

import pytest
from playwright.sync_api import expect

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tests.browser.rigs import set_hidden

PIECE = 1000  # Bytes: far less than a percent.
HEAR_THE_WORKER = """window.reports = 0;
window.Worker = class extends Worker {
    constructor(...given) { super(...given); this.addEventListener("message", () => reports++); }
}"""


@pytest.fixture
def files(tmp_path):
    exported = site_files(Edition("checkers"))
    write_folder(exported, tmp_path / "fun")
    return exported


@pytest.fixture
def trickle(host, monkeypatch):
    """The runtime comes only in the pieces that are asked for. None lets the rest come."""
    sizes, handler = queue.Queue(), host.RequestHandlerClass.func
    copy = handler.copyfile

    def copy_slowly(self, source, target):
        while self.path.endswith(".wasm") and (size := sizes.get()):
            target.write(source.read(size))
        copy(self, source, target)

    monkeypatch.setattr(handler, "copyfile", copy_slowly)
    yield sizes.put
    sizes.put(None)


def test_a_slow_download_goes_on_and_a_stalled_one_says_so_until_it_moves(visit, files, trickle):
    game = visit(script=HEAR_THE_WORKER)
    page, card = game.page, game.page.locator("#loading")
    page.clock.install()
    with page.expect_request_finished(lambda request: "/library-" in request.url):
        page.goto(f"{game.site}?clock=manual")
    for _ in range(3):
        heard = page.evaluate("reports")
        while page.evaluate("reports") == heard:
            trickle(PIECE)
            page.evaluate("new Promise(requestAnimationFrame)")
        page.clock.run_for(30_000)
        expect(game.button("Try again")).to_be_hidden()
    set_hidden(game, True)
    page.clock.run_for(60_000)
    set_hidden(game, False)
    expect(game.button("Try again")).to_be_hidden()

    page.clock.run_for(45_000)
    expect(card).to_contain_text("The download has stopped")
    expect(game.button("Try again")).to_be_visible()
    trickle(None)
    assert game.wait_until_ready().tap(11, 15)["turn"] == "black"


def test_an_old_browser_and_a_slow_device_are_not_blamed_on_the_network(
    visit, files, tmp_path, errors
):
    game = visit()
    page, card = game.page, game.page.locator("#loading")
    worker, runtime = (next(at for at in files if name in at) for name in ("/worker-", ".wasm"))
    page.route("**/nothing", lambda route: None)  # Any route turns the browser's cache off.
    (tmp_path / "fun" / runtime).write_bytes(b"\0asm\2\0\0\0")  # A version yet to come.
    page.goto(game.site)
    expect(card).to_contain_text("It may be too old")
    assert "CompileError" in errors.pop()

    never = b"WebAssembly.instantiateStreaming = () => new Promise(() => {});"
    (tmp_path / "fun" / worker).write_bytes(never + files[worker])
    page.clock.install()
    game.button("Try again").click()
    expect(card).to_contain_text("Warming up")
    page.clock.run_for(45_000)
    expect(card).to_contain_text("this device is slow")
