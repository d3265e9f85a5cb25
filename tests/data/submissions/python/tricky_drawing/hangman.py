import random
import turtle


def make():
    """A pen, and a list for the log."""
    return turtle.Turtle(), []


def forget(log):
    """Empty the log if the player agrees."""
    if input("Sure?") == "y":
        log.clear()


def cheer(pen):
    """Write some praise."""
    words = ["Great", "Super"]
    pen.write(random.choice(words))


def reveal(pen, word, guess):
    """Write a guess wherever it belongs, and return the last place."""
    x = 0
    if guess in word:
        for letter in word:
            x += 20
            pen.write(letter if letter == guess else " ", move=True)
    return x


def backdrop(pen):
    """Trace the outline that is kept in a file."""
    try:
        with open("outline.txt") as corners:
            for corner in corners:
                pen.goto(*map(int, corner.split()))
    except OSError:
        pen.dot()


def body(pen):
    """The first part."""
    pen.circle(50)


PARTS = [body]


def part(pen, number):
    """Draw a part from the table."""
    PARTS[number](pen)
