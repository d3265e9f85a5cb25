from random import *
from turtle import *


# Pick the word and make room for it.
def new_word(word_list):
    clear()
    return choice(word_list)


# Stars of many colours.
def stars():
    for _ in range(9):
        color(choice(["red", "gold"]))
        goto(randint(0, 9), randint(0, 9))


# Hide the letters.
def mask(word):
    return "_" * len(word)


def shout(text):
    return text.upper()
