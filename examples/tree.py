"""A recursive tree, to step through: turtle-games run examples/tree.py --step"""

from turtle import Turtle, done


def tree(length: int, depth: int) -> None:
    if depth == 0:
        return
    width = 2 * depth
    t.pensize(width)
    t.forward(length)
    t.left(30)
    tree(length * 3 // 4, depth - 1)
    t.right(60)
    tree(length * 3 // 4, depth - 1)
    t.left(30)
    t.pensize(width)
    t.backward(length)


t = Turtle("turtle")
t.color("darkgreen")
t.penup()
t.goto(0, -260)
t.pendown()
t.left(90)
tree(160, 5)
done()
