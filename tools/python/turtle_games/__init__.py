"""Turtle graphics like Python's own, drawn by the program turtle-games.

    from turtle_games import turtle
    turtle.forward(100)

`turtle_games.testing` is for tests of drawing code. The other modules are this package's own.
"""

# `turtle-games run` has these files built in, and hands them to Python as it starts. They import
# little, so that Python starts quickly and a student's `queue.py` can't get in the way. That is why
# each sets TYPE_CHECKING itself: a type checker takes that name to be true.


def replace_turtle() -> None:
    """Have `import turtle` give this package's turtle, for the rest of the program.

    Call it before you import the files that draw. As under `turtle-games run`, `import tkinter`
    then gives a stand-in, unless it has been imported already.
    """
    from turtle_games import importing, turtle

    importing.install(turtle)
