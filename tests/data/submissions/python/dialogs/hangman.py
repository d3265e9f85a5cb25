import turtle

window = turtle.Screen()


def ask_letter():
    """Ask in a dialog."""
    return window.textinput("Guess", "Letter?").lower()


def ask_rounds():
    """Ask for a number."""
    return turtle.Screen().numinput("Rounds", "How many?")


def ask_name():
    """Darken the sky, and ask."""
    window.bgcolor("black")
    return window.textinput("Name", "Who?")
