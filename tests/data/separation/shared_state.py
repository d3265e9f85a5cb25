from random import choice
from turtle import *

WORDS = ["orbit", "comet"]
state = dict(secret=choice(WORDS), errors=0, colours={"a": "red"})
last = ""
errors = 0


def ask():
    global last
    last = input("Letter? ")


def counts_in_a_global():  # not-met
    global errors
    if last not in state["secret"]:
        errors += 1
        circle(errors)


def counts_in_a_dictionary(game):  # not-met
    is_miss = game["secret"].count(last) == 0
    if is_miss:
        game["errors"] += 1
    write(last)


def picks_what_to_draw():
    if last in state["secret"]:
        write(last)
    else:
        circle(errors)


def looks_up_a_colour():
    if last in state["colours"]:
        color(state["colours"][last])


def is_never_called(word, guess):  # look
    write(guess)
    return guess in word


while errors + state["errors"] < 5:
    ask()
    counts_in_a_global()
    counts_in_a_dictionary(state)
    picks_what_to_draw()
    looks_up_a_colour()
