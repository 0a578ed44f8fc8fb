"""How soon a review gives its verdicts, in Chromium with software WebGL, on the real clock."""

from bench.frames import WORKER_STOPWATCH, Rows, report
from tools.driver import Gambit

KASPAROV_TOPALOV = """e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5
O-O-O Qe7 Kb1 a6 Nc1 O-O-O Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7 Rhe1 d4 Nd5 Nbxd5
exd5 Qd6 Rxd4 cxd4 Re7+ Kb6 Qxd4+ Kxa5 b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4 Qxf6 Kxa3 Qxa6+ Kxb4 c3+
Kxc3 Qa1+ Kd2 Qb2+ Kd1 Bf1 Rd2 Rd7 Rxd7 Bxc4 bxc4 Qxh8 Rd3 Qa8 c3"""  # Wijk aan Zee, 1999.

# Notes when the page first has each thing, so that asking it doesn't slow it down.
STOPWATCH = """
    window.marks = {};
    addEventListener("click", () => (window.began = performance.now()), { capture: true });
    window.watch = () => {};
    new MutationObserver(() => {
        const curve = document.querySelector("#graph .is-first")?.getAttribute("d") ?? "";
        const points = curve.split("L").length - 2;
        const seconds = (performance.now() - window.began) / 1000;
        if (points > 1) marks.first ??= seconds;
        if (points > 80) marks.all ??= seconds;
        if (document.querySelector("#review-accuracy span")) marks.end ??= seconds;
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["d"] });
"""


def reviewing(game: Gambit) -> Rows:
    """From the press of Open."""
    page = game.page
    page.add_init_script(WORKER_STOPWATCH + STOPWATCH)
    game.open(clock=None).press_in_sheet("Study")
    page.get_by_role("textbox", name="Moves or a FEN").fill(KASPAROV_TOPALOV)
    game.button("Open").click()
    page.wait_for_function("() => marks.end", polling=500, timeout=120_000)
    for name, figure, target in (
        ("first", "the first verdicts", ""),
        ("all", "a verdict on every move", ""),
        ("end", "the end", 5),
    ):
        seconds = page.evaluate(f"marks.{name}")
        yield [f"A review of 40 moves: seconds to {figure}", f"{seconds:.1f}", target]


if __name__ == "__main__":
    report(Gambit, reviewing)
