"""Browser profiles whose tabs report errors, and that tests can use one after another.

Starting Python is most of what a page load costs. So a warm profile's tab is a fresh page with
empty storage, but borrows a worker that is running already from the page that opened it.
"""

from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.rigs import SKIP_PIXELS

KEEPER = Path(__file__).with_name("keeper.js").read_text("utf-8")
BORROW_PYTHON = """{
    const [RealWorker, realFetch] = [Worker, fetch];
    class Borrowed {
        constructor(address, options) { this.made = [String(address), options]; }
        document = document;
        hear(data) { this.onmessage?.({ data }); }
        postMessage(request) {
            if (this.python) this.python.post(request, this);
            else this.python = top.opener.lendPython(this, ...this.made, request);
        }
        terminate() {}
    }
    window.Worker = function (address, options) {
        return new (String(address).includes("/worker-") ? Borrowed : RealWorker)(address, options);
    };
    // A request that outlived its tab could leave a cookie for the next test.
    window.fetch = (address, options) => realFetch(address, { ...options, keepalive: false });
}"""


class Profile:
    def __init__(self, browser, site, errors, touch, **options):
        def watch(request):
            if f":{urlsplit(site).port}/" not in request.url:
                errors.append(f"asked another host for {request.url}")

        options.setdefault("service_workers", "block")  # It would copy the whole site.
        self.context = browser.new_context(has_touch=touch, is_mobile=touch, **options)
        self.context.add_init_script(SKIP_PIXELS)
        self.context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        self.context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        self.context.on("request", watch)

    def new_tab(self):
        return self.context.new_page()


class WarmProfile(Profile):
    def __init__(self, browser, site, errors, touch):
        super().__init__(browser, site, errors, touch)
        self._keeper = self.context.new_page()
        self._keeper.goto(f"{site}api/health")
        self._keeper.evaluate(f"() => {{ {KEEPER} }}")
        self.context.add_init_script(BORROW_PYTHON)

    def new_tab(self):
        with self._keeper.expect_popup() as opening:
            self._keeper.evaluate("void open()")
        return opening.value

    def empty(self):
        for page in self.context.pages[1:]:
            page.evaluate("window.fetch = () => new Promise(() => {}); 0")  # No parting cookie.
            page.close()
        self._keeper.evaluate("localStorage.clear()")
        self.context.clear_cookies()


class Profiles:
    def __init__(self, browser, site, errors):
        self._browser, self._site, self._errors = browser, site, errors
        self._free = defaultdict(list)

    @contextmanager
    def cold(self, site, touch, **options):
        profile = Profile(self._browser, site, self._errors, touch, **options)
        with profile.context:
            yield profile

    @contextmanager
    def warm(self, touch=False):
        free = self._free[touch]
        profile = (
            free.pop() if free else WarmProfile(self._browser, self._site, self._errors, touch)
        )
        yield profile
        profile.empty()
        free.append(profile)
