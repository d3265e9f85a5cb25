"""Starts a new picture for the next command, cell or test. The program's turtles still work."""

from __future__ import annotations

from turtle_games.config import settings
from turtle_games.link import SCREEN, link
from turtle_games.screen import World, reset_window
from turtle_games.turtles import RawTurtle, Turtle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def start_afresh(keeps_background: bool = False) -> None:
    """Wipe the screen, and open its window again if that has been closed.

    With `keeps_background`, the screen keeps its colour, size, coordinates and tracer.
    """
    link.request("reopen")
    link.closing.note_reopened()
    tracer = link.call("tracer", SCREEN) if keeps_background else 1
    link.call("tracer", SCREEN, (0,))
    # Each turtle that an earlier start hid comes back here, so that its pen is seen as it was.
    pens = [(turtle, RawTurtle.pen(turtle)) for turtle in World.turtles]
    if not keeps_background:
        link.call("bgcolor", SCREEN, ("white",))
        link.call("bgpic", SCREEN, ("nopic",))
        World.picture_name = "nopic"
        reset_window()
    for turtle, pen in pens:
        send_home(turtle, pen)
    link.call("tracer", SCREEN, (tracer,))


def send_home(turtle: RawTurtle, pen: dict[str, Any]) -> None:
    """Erase a turtle's drawing, and hide it at home. One that the program made keeps its pen."""
    number = turtle._turtle_handle.number
    RawTurtle.reset(turtle)
    if turtle is Turtle._pen:
        link.call("shape", number, (settings["shape"],))
    else:
        RawTurtle.pen(turtle, pen)
    if link.call("isvisible", number):
        link.call("hideturtle", number)
        link.commands.hidden.add(number)
