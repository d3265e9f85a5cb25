"""A small, correct Hangman, which the tests of `grade --play` make changes to."""

import os
import random
import sys
import time
import turtle

ship = turtle.Turtle()
label = turtle.Turtle()


def ask(misses):
    guess = input("Letter: ")
    while len(guess) != 1:
        guess = input("Letter: ")
    return guess.lower()


def draw(misses):
    ship.circle(10 * len(misses))
    time.sleep(0.5)


def show(word, hidden, misses):
    label.clear()
    label.write(" ".join("_" if letter in hidden else letter for letter in word))
    label.write("Missed: " + "".join(misses))


def play_round(word):
    hidden, misses = set(word), []
    ship.clear()
    while hidden and len(misses) < 5:
        show(word, hidden, misses)
        guess = ask(misses)
        if guess in word:
            hidden.discard(guess)
        else:
            misses.append(guess)
            draw(misses)
    print("It was", word)
    return not hidden


def save(name, score):
    lines = []
    if os.path.exists("scores.txt"):
        with open("scores.txt") as file:
            lines = file.read().splitlines()
    is_best = all(score > int(line.split()[-1]) for line in lines)
    lines.insert(0 if is_best else len(lines), f"{name} {score}")
    with open("scores.txt", "w") as file:
        file.write("\n".join(lines) + "\n")


def main():
    try:
        with open("wordlist.txt") as file:
            words = file.read().split()
    except OSError:
        sys.exit("There is no word list.")
    score = 0
    score += play_round(random.choice(words))
    while input("Again? ").upper() != "N":
        score += play_round(random.choice(words))
    save(input("Name: "), score)


main()
