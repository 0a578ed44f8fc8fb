"""How long Bonk Run's rivals think in a browser."""

from itertools import count, islice
from statistics import median

from playwright.sync_api import sync_playwright

from bench.report import print_table
from bench.run.balance import FIRST_SEED
from bench.run.players import PLAYERS
from bonkcade.gambit import BonkRun as Run
from bonkcade.gambit import write_run
from bonkcade.gambit.run.bonk_run import Phase
from bonkcade.gambit.run.rules.variant import BATTLES, LEVELS
from tools import chromium
from tools.driver import BonkRun, serving

RUNS = 5  # On each level, the first that reach the last battle.
# On the manual clock the rival thinks at once, and then waits for the show to end.
_TIMED = """async () => {
    await advanceTime(0);
    return performance.now() - clickedAt;
}"""
_WATCH = "addEventListener('pointerup', (event) => { window.clickedAt = event.timeStamp }, true)"


def thinking_ms(game: BonkRun, run: Run) -> list[float]:
    """For each of the careful player's moves, from the click until the answer is ready."""
    game.page.goto(f"{game.site}notices.txt")
    game.page.evaluate("sessionStorage.clear(); localStorage.clear()")
    game.page.evaluate(
        "text => { localStorage['bonkcade/gambit-run/runs/a'] = text }", write_run(run)
    )
    game.open(seed=None)
    times = []
    while not run.ending:
        action = PLAYERS["careful"].act(run)
        if run.state.phase is Phase.BATTLE and action != "wait":
            game.tap(action[:2])
            game.page.mouse.click(*game.point(action[2:]))
            times.append(game.page.evaluate(_TIMED))
            if game.state["cake"]["asked"]:
                game.press("Move anyway")
            game.wait_for_turn()
        else:
            game.act(action)
        run = run.play(action)
        if game.state["score"] != run.score:
            raise SystemExit(f"The browser and CPython disagree after {run.actions}.")
    return times


if __name__ == "__main__":
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.NO_GPU_COMPOSITING)
        player = BonkRun(browser.new_page(viewport={"width": 390, "height": 844}), site)
        player.page.add_init_script(_WATCH)
        rows = []
        for level in (1, LEVELS):
            runs = (Run(seed, level) for seed in count(FIRST_SEED))
            whole = (run for run in runs if PLAYERS["careful"].finish(run).number == BATTLES)
            ms = [each for run in islice(whole, RUNS) for each in thinking_ms(player, run)]
            rows.append([level, len(ms), f"{median(ms):.0f}", f"{max(ms):.0f}"])
        print_table(["Level", "Answers", "Median ms", "Slowest ms"], rows)
