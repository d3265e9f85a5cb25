import functools
import random


# Remembered, so that the file is read once.
@functools.cache
def load():
    with open("wordlist.txt") as file:
        return file.read().split()


def pick():
    """Any word."""
    return random.choice(load())


def unused():
    """Nothing calls this."""
