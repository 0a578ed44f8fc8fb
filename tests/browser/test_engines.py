"""The compiled searches, in the Python that the site ships."""

from pathlib import Path

from bench import probes
from bonkcade.checkers.tokens.tuning import MASTER_NODES
from bonkcade.gambit.bot.levels import page_nodes
from tools.browser_python import BrowserPython


def test_the_browser_and_cpython_find_the_same_lines_with_the_same_scores(visit, site):
    python = BrowserPython(visit(cold=True).page, site)
    python.run(Path(probes.__file__).read_text("utf-8"))
    for game, masters in (("checkers", MASTER_NODES), ("chess", page_nodes("master"))):
        for nodes in (masters, 200_000):
            assert python.call("verdict_of", game, nodes) == probes.verdict_of(game, nodes)
