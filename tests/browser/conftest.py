from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.rigs import SKIP_PIXELS
from tests.browser.sharing import SHARED
from tools import chromium
from tools.driver import serving

expect.set_options(timeout=30_000)

# Optimising wasm that runs for seconds would cost more than it saves.
THRIFTY = ("--js-flags=--liftoff-only", *chromium.NO_GPU_COMPOSITING)


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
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


def new_context(browser, size, **options):
    options.setdefault("service_workers", "block")  # It would copy the whole site.
    return browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)


def watched_page(context, site, errors):
    def watch_request(request):
        if f":{urlsplit(site).port}/" not in request.url:
            errors.append(f"asked another host for {request.url}")

    page = context.new_page()
    page.add_init_script(SKIP_PIXELS)
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("request", watch_request)
    return page


@pytest.fixture
def visit(browser, site, errors, driver):
    """Gives a driver for a new tab: in a fresh browser profile, or `beside` another."""
    contexts = []

    def new_tab(size=(1280, 720), script=None, beside=None, **options):
        if beside is None:
            contexts.append(new_context(browser, size, **options))
        page = watched_page(beside.page.context if beside else contexts[-1], site, errors)
        if script:
            page.add_init_script(script)
        return driver(page, site)

    yield new_tab
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def _shared_games():
    return {}


@pytest.fixture
def game(request, visit, browser, site, errors, driver, _shared_games):
    """A board game's is shared between tests, unless one is marked `own_page`."""
    if driver not in SHARED or request.node.get_closest_marker("own_page"):
        yield visit()
        return
    shared, failures = _shared_games.pop(driver, None), request.session.testsfailed
    if not shared:
        shared = SHARED[driver](watched_page(new_context(browser, (1280, 720)), site, errors), site)
    shared.begin_test()
    yield shared
    if request.session.testsfailed == failures:
        _shared_games[driver] = shared
