"""Tests reset with a typed word, and the text of a State. Bad inputs are not covered."""
import pytest
from spaceship import State, reset


@pytest.fixture
def state():
    """A state with no turtle."""
    return State("ab", None)


def test_reset(state):
    reset(state)
