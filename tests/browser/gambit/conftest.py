import pytest

from tools.driver import Gambit


@pytest.fixture
def driver():
    return Gambit
