import gc

import pytest
from hypothesis import HealthCheck, settings

from bonkcade.checkers.bot import levels
from bonkcade.checkers.coach.coach import CheckersCoach
from bonkcade.gambit.coach.coach import ChessCoach
from bonkcade.gambit.table import tuning

collect_ignore = ["fresh"]  # They build everything again, and `make fresh` names them.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # What was imported stays, so no collection need look at it.
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BONKCADE_DATA", str(tmp_path_factory.mktemp("data")))
        patch.delenv("BONKCADE_DB", raising=False)
        yield


@pytest.fixture(autouse=True)
def _hasty_verdicts(request, monkeypatch):
    """Every checkers turn is judged and every opened game analysed, though few tests look."""
    if not request.node.get_closest_marker("verdicts"):
        monkeypatch.setattr(levels, "JUDGE_NODES", 100)
        monkeypatch.setattr(levels, "HINT_NODES", 2000)
        monkeypatch.setattr(tuning, "HINT_NODES", 8000)
        for coach in (CheckersCoach, ChessCoach):
            monkeypatch.setattr(coach, "nodes", 100)
