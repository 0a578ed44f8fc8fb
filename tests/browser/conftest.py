from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from bonkcade.server.app import create_app
from tests.browser.profile import Profiles
from tests.words.translations import says
from tools import chromium
from tools.driver import BonkRun, Checkers, Gambit, Gym, serving
from tools.server_process import ServerProcess

expect.set_options(timeout=30_000)

DRIVERS = {driver.path: driver for driver in (Checkers, Gambit, Gym)} | {"run": BonkRun}
SPEAKING = "Object.defineProperty(navigator, 'languages', { value: ['%s'] })"
THRIFTY = (
    "--js-flags=--wasm-tiering-budget=1000000000",  # Optimise only a Python that works for long.
    "--audio-buffer-size=4096",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    *chromium.NO_GPU_COMPOSITING,
)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`bonkcade serve`. A test that kills it starts it again."""
    folder = tmp_path_factory.mktemp("server")
    with ServerProcess(folder / "test.db", folder / "log") as process:
        yield process
    assert "Traceback" not in process.log.read_text()


@pytest.fixture
def site(server):
    return server.site


@pytest.fixture
def site_without_server():
    with serving(create_app()) as address:
        yield address


@pytest.fixture(scope="package")
def browser():
    """Playwright's event loop runs while this lasts, and other tests need to run their own."""
    # A name other than localhost makes a page an insecure context, as on a phone over plain http.
    flags = ("--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, *flags, *THRIFTY)


@pytest.fixture(scope="session")
def _heard():
    return []


@pytest.fixture
def errors(_heard):
    """Console errors and requests to other hosts. Any left at the end fail the test."""
    _heard.clear()
    yield _heard
    assert _heard == []


@pytest.fixture
def driver(request):
    """That of the game whose folder the test is in."""
    return DRIVERS.get(request.path.parent.name, Checkers)


@pytest.fixture(scope="package")
def profiles(browser, server, _heard):
    return Profiles(browser, server.site, _heard)


@pytest.fixture
def visit(profiles, server, site, errors, driver):
    """Gives a driver for a new tab: in an empty browser profile, or `beside` another.

    A `cold` tab starts a Python of its own, in a profile that is then thrown away. Ask for one to
    watch a start or a download, or to use Playwright's clock, which stays in a profile for good.
    """

    def new_tab(size=(1280, 720), script="", *, touch=False, cold=False, beside=None, **options):
        address, language = options.pop("site", site), options.pop("language", "en")
        if beside:
            profile = beside.profile
        elif cold or options or address != server.site:
            profile = stack.enter_context(profiles.cold(address, touch, **options))
        else:
            profile = stack.enter_context(profiles.warm(touch))
        tab = driver(profile.new_tab(), address, says(language))
        tab.profile = profile
        tab.resize(size)
        tab.page.add_init_script(script or ";")
        if language != "en":
            tab.page.add_init_script(SPEAKING % language)
        return tab

    with ExitStack() as stack:
        yield new_tab


@pytest.fixture
def game(visit):
    return visit()


@pytest.fixture
def plain_http(site):
    return site.replace("127.0.0.1", "phone.test")
