import pytest
from hypothesis import HealthCheck, settings

from bonkcade.checkers.coach.coach import CheckersCoach
from bonkcade.gambit.coach.coach import ChessCoach

collect_ignore = ["fresh"]  # They build everything again, and `make fresh` names them.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BONKCADE_DATA", str(tmp_path_factory.mktemp("data")))
        patch.delenv("BONKCADE_DB", raising=False)
        yield


@pytest.fixture(autouse=True)
def _hasty_coaches(request, monkeypatch):
    """Any game that is opened gets analysed, though few tests look at the verdicts."""
    if not request.node.get_closest_marker("verdicts"):
        for coach in (CheckersCoach, ChessCoach):
            monkeypatch.setattr(coach, "nodes", 100)
