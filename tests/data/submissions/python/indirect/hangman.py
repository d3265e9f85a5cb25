import random
import turtle


class Board:
    pen = None

    def __init__(self, pen=None):
        """Use the given pen, or a new one."""
        self.pen = pen or turtle.Turtle()
        self.say = self.pen.write
        self.word = ""
        self.lives = 5

    def start(self, lines):
        """Take a word, and wipe the board."""
        self.word = lines[random.randrange(len(lines))]
        self.pen.clear()

    def check(self, guess):
        """Lose a life unless some letter matches."""
        if self.word.find(guess) == -1:
            self.lives -= 1
            self.say(guess)

    def turn(self, word, guess):
        """Show the guess, and say whether it was right."""
        is_right = guess in word
        self.say(guess)
        return is_right

    def miss(self, guess):
        """Count a miss the long way."""
        if guess not in self.word:
            self.lives = self.lives - 1
        self.say(self.lives)


def read_lines():
    """The word list."""
    try:
        file = open("wordlist.txt")
    except FileNotFoundError:
        return []
    else:
        lines = file.read().split()
        file.close()
        return lines


def test_letter(letter):
    """Whether this is one letter. It is part of the game."""
    return len(letter) == 1
