import pytest

from bonkcade.core.engine.relay import Relay


@pytest.mark.parametrize(
    ("history", "is_taken"),
    [
        (["start", "e4"], True),
        (["start", "e4", "e5", "a forced move"], True),
        (["start"], False),  # Another game, in which Master has the other side.
        (["elsewhere", "e4"], False),
        ([], False),
    ],
)
def test_a_searcher_is_handed_on_only_to_a_later_turn_of_the_same_side(history, is_taken):
    relay = Relay()
    relay.leave("start", "searcher")
    assert relay.take(history) == ("searcher" if is_taken else None)
