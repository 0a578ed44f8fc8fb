import pytest

from tests.browser.gambit.board import Board


@pytest.fixture(scope="module")
def _board(profiles, server):
    with profiles.warm() as profile:
        yield Board(profile.new_tab(), server.site).open()


@pytest.fixture
def board(_board, errors):
    """One page for a file's tests, each of which leaves its camera and its settings alone."""
    return _board
