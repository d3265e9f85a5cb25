# Tests pick and again, once each, with the word list that is handed out.
import space.view
from space import pick


def test_both():
    assert pick() and space.view.again() and space.view.brush()
