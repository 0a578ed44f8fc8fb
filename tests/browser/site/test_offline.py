"""The export on a plain static host, in a subfolder."""

import re

from playwright.sync_api import expect

from bonkcade.site.contents import Edition, site_files
from bonkcade.site.export import write_folder
from tests.browser.rigs import wait_for
from tools.driver import BonkRun, Checkers, Gambit, Gym

BUILD = "document.querySelector('[name=bonkcade-build]').content"
IS_KEPT = "path => caches.match(path).then(Boolean)"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next?.state === "installing") await new Promise((on) => { next.onstatechange = on; });
    return Boolean(registration.waiting);
}"""


def test_after_one_visit_to_the_lobby_every_game_plays_with_no_network(visit, host, site, tmp_path):
    files = site_files(Edition())
    write_folder(files, tmp_path / "fun")
    page = visit(service_workers="allow").page
    page.goto(site)
    expect(page.locator("#offline")).to_have_text("Works offline now.")
    devtools = page.context.new_cdp_session(page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    encoder = next(path for path in files if "aac-encoder" in path)
    assert b"GNU LESSER GENERAL PUBLIC LICENSE" in files["notices.txt"]
    assert not page.evaluate(IS_KEPT, encoder)
    page.reload()
    page.evaluate("path => fetch(path).then((got) => got.blob())", encoder)
    assert page.evaluate(IS_KEPT, encoder)
    host.is_down = True

    assert Checkers(page, site).open().tap(11, 15)["turn"] == "black"
    gambit = Gambit(page, site).open()
    assert gambit.play("e2e4")["turn"] == "black"
    assert gambit.practise("Puzzles", "Streak")["panel"]["lives"] == 3
    gambit.press("Done")
    gambit.press_in_sheet("Study")
    gambit.press("Share this game")
    link = page.get_by_role("textbox", name="Link").input_value()
    page.goto("about:blank")
    page.goto(link)
    gambit.wait_until_ready()
    wait_for(gambit, "JSON.parse(render_game_to_text()).panel?.percent === 100")
    run = BonkRun(page, site).open()
    assert run.act(run.state["legal_actions"][0])["cake"]["last_move"]
    gym = Gym(page, site).open()
    assert (gym.key("Enter")["mode"], gym.state["fallbacks"]) == ("playing", [])
    gym.key("p")
    gym.press("Menu")
    page.get_by_role("link", name="Lobby").click()
    expect(page.locator(".go strong")).to_have_text(["Continue"] * 4)
    expect(page.locator("#continue a")).to_contain_text("Battle 1 of 6")
    expect(page.locator("#continue a")).to_have_attribute("href", "./gambit/index.html?mode=run")
    page.get_by_role("button", name="Trophies").click()
    expect(page.locator("#shelf li")).to_have_count(35)


def test_an_update_waits_for_the_game_comes_whole_and_keeps_the_save(visit, host, site, tmp_path):
    old = site_files(Edition("checkers"))
    write_folder(old, tmp_path / "fun")
    game = visit(service_workers="allow")
    page = game.page
    page.goto(f"{site}?clock=manual")
    game.wait_until_ready()
    build = page.evaluate(f"navigator.serviceWorker.ready.then(() => {BUILD})")
    game.reload()

    # Every file of the next version has another name, and the old ones are gone.
    def renamed(data):
        return re.sub(rb"\.(css|pck)\b", rb"2.\1", data).replace(build.encode(), b"next")

    ours = ("index.html", "sw.js")
    new = {
        renamed(path.encode()).decode(): (
            renamed(data) if path in ours or re.fullmatch(r"assets/[^/]+\.js", path) else data
        )
        for path, data in old.items()
    }
    for script in [path for path in new if re.fullmatch(r"assets/[^/]+\.js", path)]:
        name = script.removeprefix("assets/").encode()
        new = {path: data.replace(name, b"next-" + name) for path, data in new.items()}
        new[f"assets/next-{name.decode()}"] = new.pop(script)

    write_folder(new | {"index.html": old["index.html"]}, tmp_path / "fun")
    assert not page.evaluate(UPDATE)
    write_folder(new, tmp_path / "fun")
    assert page.evaluate(UPDATE) or page.evaluate(UPDATE)  # The browser's own check may be failing.
    fen = game.tap(11, 15)["fen"]
    assert page.evaluate(BUILD) == build

    host.is_down = True
    assert (game.reload().state["fen"], page.evaluate(BUILD)) == (fen, "next")
