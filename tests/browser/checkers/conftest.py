import pytest

from tools.driver import Checkers


@pytest.fixture
def driver():
    return Checkers
