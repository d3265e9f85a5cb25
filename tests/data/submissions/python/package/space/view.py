from turtle import Turtle as Brush

BRUSHES = {"text": Brush(), "history": []}


def brush():
    """The turtle for text."""
    return BRUSHES["text"]


def prompt():
    """Wipe the text and ask."""
    brush().clear()
    return input()


def again():
    """Wipe the history and ask."""
    BRUSHES["history"].clear()
    return input()
