"""The benchmark's figure, for CPython's turtle and for ours. It takes the arguments of ours.rs."""

import sys
import turtle

steps, width, colours, mode = sys.argv[1:]
turtle.setup(800, 600, 0, 0)
turtle.colormode(255)
turtle.tracer(mode == "speed0")
pen = turtle.Turtle(visible=False)
pen.speed(0)
pen.pensize(int(width))
for step in range(int(steps)):
    if colours == "many":
        pen.pencolor(step % 200, step // 200 % 200, step // 40_000 % 200)
    pen.forward(100)
    pen.left(121.3)
    if mode == "xcor":
        pen.xcor()

pen.penup()
pen.goto(pen.xcor() - 300, pen.ycor() - 200)
pen.pendown()
pen.pencolor("#ff00ff")
pen.pensize(20)
pen.setx(pen.xcor() + 20)
turtle.update()
turtle.done()
