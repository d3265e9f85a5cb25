"""Plays one game for a few seconds with no player, and prints its frames a second."""

import os
import random
import runpy
import sys
import time
import turtle
from collections.abc import Callable
from functools import partial
from typing import Any

WARM_UP_SECONDS = 1.0
TIMED_SECONDS = 2.0

Frame = Callable[[], object]
frame_times: list[float] = []


def count_frame() -> None:
    """Notes a frame, and ends the process with the rate once there have been enough."""
    frame_times.append(time.perf_counter())
    start = frame_times[0] + WARM_UP_SECONDS
    if frame_times[-1] > start + TIMED_SECONDS:
        timed = [moment for moment in frame_times if moment > start]
        print((len(timed) - 1) / (timed[-1] - timed[0]), flush=True)
        os._exit(0)


def sprite() -> turtle.Turtle:
    made = turtle.Turtle("square")
    made.speed(0)
    made.penup()
    made.goto(random.randint(-300, 300), random.randint(-250, 250))
    return made


def drift(moved: turtle.Turtle) -> None:
    moved.setx((moved.xcor() + 301) % 600 - 300)


def chase(delay: int) -> Frame:
    turtle.delay(delay)
    player, chaser = sprite(), sprite()

    def frame() -> None:
        drift(player)
        chaser.setheading(chaser.towards(player))
        chaser.forward(0.5)

    return frame


def trail() -> Frame:
    player = sprite()
    player.pendown()
    turtle.onkey(partial(player.left, 90), "Left")
    return partial(player.forward, 1)


def race() -> Frame:
    racers = [turtle.Turtle() for _ in range(4)]
    for lane, racer in enumerate(racers):
        racer.speed(0)
        racer.sety(30 * lane)

    def frame() -> None:
        for racer in racers:
            racer.forward(random.randint(1, 5))

    return frame


def paint_out() -> Frame:
    pen = sprite()
    pen.hideturtle()

    def frame() -> None:
        pen.dot(22, "white")
        drift(pen)
        pen.dot(20, "red")

    return frame


def update_twice() -> Frame:
    move_and_update = swarm(1, 0)

    def frame() -> None:
        move_and_update()
        turtle.getcanvas().update()

    return frame


def swarm(size: int, tracer: int) -> Frame:
    turtle.tracer(tracer)
    sprites = [sprite() for _ in range(size)]

    def frame() -> None:
        for each in sprites:
            drift(each)
        if tracer == 0:
            turtle.update()

    return frame


def redraw(dots: int, tracer: int) -> Frame:
    turtle.tracer(tracer)
    pen = sprite()
    pen.hideturtle()

    def frame() -> None:
        pen.clear()
        for _ in range(dots):
            pen.goto(random.randint(-300, 300), random.randint(-250, 250))
            pen.dot(20)
        if tracer == 0:
            turtle.update()

    return frame


LOOPS: dict[str, Callable[[], Frame]] = {
    "A chase at speed 0": partial(chase, 10),
    "The same, with delay(0)": partial(chase, 0),
    "A steered trail at speed 0": trail,
    "A dot redrawn at speed 0": partial(redraw, 1, 1),
    "A dot painted out at speed 0": paint_out,
    "A race with pens down": race,
    "10 turtles under tracer(5)": partial(swarm, 10, 5),
    "1 turtle and update()": partial(swarm, 1, 0),
    "The same, and the canvas's update()": update_twice,
    "50 turtles and update()": partial(swarm, 50, 0),
    "100 dots redrawn and update()": partial(redraw, 100, 0),
}


def play_package(module: str) -> None:
    """Runs one of the freegames. Each sets a timer once a frame."""
    set_timer = turtle.ontimer

    def counted(*arguments: Any) -> None:
        count_frame()
        set_timer(*arguments)

    vars(turtle)["ontimer"] = counted
    runpy.run_module(module, run_name="__main__")


def main(name: str) -> None:
    random.seed(1)
    if name not in LOOPS:
        return play_package(name)
    frame = LOOPS[name]()
    while True:
        frame()
        count_frame()


if __name__ == "__main__":
    main(sys.argv[1])
