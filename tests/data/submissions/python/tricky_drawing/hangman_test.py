"""Tests forget with a list of one entry. All of the other functions draw."""
from hangman import forget as wipe

wipe([1])
