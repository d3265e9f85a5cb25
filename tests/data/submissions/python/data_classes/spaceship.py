from dataclasses import dataclass, field
from turtle import Turtle


@dataclass
class State:
    word: str
    artist: "Turtle"
    wrong: list = field(default_factory=list)
    cache: dict = field(default_factory=dict)

    def __str__(self):
        """The word's length."""
        return str(len(self.word))


def reset(state: State):
    """Forget the round, and ask for the next word."""
    state.wrong.clear()
    state.cache.update(word=input())


def attempt(state: State, letter):
    """Judge a letter and show it."""
    if letter not in state.word:
        state.wrong.append(letter)
    state.artist.write(letter)
