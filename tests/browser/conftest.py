from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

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


@pytest.fixture
def errors():
    """Console errors and requests to other hosts. Any left at the end fail the test."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def visit(browser, site, errors, driver):
    """Gives a driver for a new tab: in a fresh browser profile, or `beside` another."""
    contexts = []

    def watch_request(request):
        if f":{urlsplit(site).port}/" not in request.url:
            errors.append(f"asked another host for {request.url}")

    def new_tab(size=(1280, 720), script=None, beside=None, **options):
        if beside is None:
            viewport = {"width": size[0], "height": size[1]}
            options.setdefault("service_workers", "block")  # It would copy the whole site.
            contexts.append(browser.new_context(viewport=viewport, **options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", watch_request)
        if script:
            page.add_init_script(script)
        return driver(page, site)

    yield new_tab
    for context in contexts:
        context.close()


@pytest.fixture
def game(visit):
    return visit()
