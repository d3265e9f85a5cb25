import random
import turtle

pen = turtle.Turtle()


def show_guess(guess, word):
    """Write the guess in green or in red."""
    if guess in word:
        pen.color("green")
    else:
        pen.color("red")
    pen.write(guess)


def place_letter(letter, word):
    """Write a letter in its place, if it has one."""
    if letter not in word:
        return None
    pen.goto(word.index(letter) * 20, 0)
    pen.write(letter)


def praise():
    """Write a kind word, and return the pen."""
    words = ["Great", "Super"]
    pen.write(random.choice(words))
    return pen


def hold_picture():
    """Keep the window open."""
    pen.hideturtle()
    input("Press Enter to close")


def logo():
    """Write the title that is kept as text art."""
    try:
        with open("sword_art.txt") as art:
            pen.write(art.read())
    except OSError:
        pass


def empty(thing):
    """Clear a pen or a list."""
    thing.clear()


def restart(guessed):
    """Forget the guesses, and ask whether to go on."""
    screen = []
    screen.clear()
    guessed.clear()
    return input("Again?")


def save(window, name):
    """Add to a file that is open already."""
    window.write(input(name))
