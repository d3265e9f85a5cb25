import random
import turtle


class Painter:
    """Everything on the screen."""

    def __init__(self):
        """Make the pens."""
        self.pens = [turtle.Turtle() for _ in range(2)]
        self.shown = []

    def letters(self, word, guessed):
        """Write the word so far."""
        self.shown.clear()
        for letter in word:
            self.pens[0].write(letter if letter in guessed else "_")

    def ask(self):
        """Prompt on the screen, and read from the terminal."""
        self.pens[1].write("Your turn")
        return input()


class Round:
    def __init__(self, words):
        """Start with a new word."""
        self.word = random.choice(words)
        self.guessed = set()

    @property
    def is_won(self):
        """Whether every letter is found."""
        return set(self.word) <= self.guessed

    def forward(self, guess):
        """Move the game on by a guess."""
        self.guessed.add(guess)
        return guess in self.word

    def clear(self):
        self.guessed.clear()

    def hint(self):
        """Give the first letter away."""
        self.forward(self.word[0])
