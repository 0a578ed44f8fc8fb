import pytest

from tools.driver import Gym


@pytest.fixture
def driver():
    return Gym
