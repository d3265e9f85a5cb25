"""A flower to step through: turtle-games run examples/flower.py --step"""

import turtle


def petal(pen: turtle.Turtle, colour: str) -> None:
    pen.fillcolor(colour)
    pen.begin_fill()
    for _ in range(2):
        pen.circle(250, 60)
        pen.left(120)
    pen.end_fill()


pen = turtle.Turtle("turtle")
pen.shapesize(2)
pen.pensize(4)
for colour in ["tomato", "gold", "teal"] * 2:
    petal(pen, colour)
    pen.left(60)
