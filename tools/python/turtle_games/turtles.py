"""The turtle: the methods that have a Python side. The rest are made by `methods`."""

from __future__ import annotations

from turtle_games.config import changed, settings
from turtle_games.errors import TurtleGraphicsError
from turtle_games.link import MODULE, link
from turtle_games.methods import NUMBERS, accepted, is_place, number_method, send
from turtle_games.screen import (
    Block,
    Handle,
    Screen,
    TurtleScreen,
    World,
    current_screen,
    reopen_if_wanted,
)
from turtle_games.tk import widget
from turtle_games.values import Vec2D

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Handler = Callable[..., Any] | None

DEFAULT_FONT = ("Arial", 8, "normal")


def act(turtle: RawTurtle, name: str, *arguments: Any) -> Any:
    """Call a method on the other side, whatever the turtle's class has done with that name."""
    result = send(name, turtle._turtle_handle.number, arguments, {})
    run_handlers_if_due()
    return result


def run_handlers_if_due() -> None:
    if link.events_are_due:
        link.run_due_handlers()


def mover(name: str) -> Callable[..., None]:
    """Make a method after which only the other side knows where the turtle is."""

    def method(self: RawTurtle, *arguments: Any, **keywords: Any) -> None:
        handle = self._turtle_handle
        handle.x = handle.y = None
        send(name, handle.number, arguments, keywords)
        if link.events_are_due:
            link.run_due_handlers()

    return method


def colorer(name: str) -> Callable[..., Any]:
    """Make a method that sets or gives colours, and gives a name back as it was spelt."""

    def method(self: RawTurtle, *arguments: Any) -> Any:
        handle = self._turtle_handle
        result = act(self, name, *arguments)
        if arguments:
            return handle.note_spellings(arguments)
        return tuple(map(handle.as_spelt, result)) if name == "color" else handle.as_spelt(result)

    return method


def binder(name: str) -> Callable[..., None]:
    """Make a method that binds a handler to the mouse."""

    def method(self: RawTurtle, fun: Handler, btn: int = 1, add: Any = None) -> None:
        link.call(name, self._turtle_handle.number, (link.bind(fun), btn, add))

    return method


def handle_with_position(turtle: RawTurtle) -> Any:
    """Give a turtle's handle, with its place filled in."""
    handle = turtle._turtle_handle
    if handle.x is None or handle.y is None:
        x, y = link.exchange(("position", handle.number, ()))
        if handle.x is None:
            handle.x = x
        if handle.y is None:
            handle.y = y
    return handle


def known(coordinate: Any) -> Any:
    """Give a coordinate back if it is an ordinary number, and otherwise None."""
    return coordinate if type(coordinate) in NUMBERS else None


def take_configured_pen(turtle: RawTurtle) -> None:
    """Give a turtle the pen from turtle.cfg."""
    pen = changed("pencolor", "fillcolor", "resizemode")
    if pen:
        RawTurtle.pen(turtle, pen)


class RawTurtle:
    """A turtle on a given screen.

    Its own attributes are `screen` and `_turtle_handle`. A subclass is free to use any others.
    """

    __module__ = "turtle"

    forward = number_method("forward", moves=True)
    backward = number_method("backward", moves=True)
    left = number_method("left", moves=False)
    right = number_method("right", moves=False)
    circle = mover("circle")
    teleport = mover("teleport")
    undo = mover("undo")
    color = colorer("color")
    pencolor = colorer("pencolor")
    fillcolor = colorer("fillcolor")
    onclick = binder("onclick")
    ondrag = binder("ondrag")
    onrelease = binder("onrelease")

    def __init__(
        self, canvas: Any = None, shape: Any = None, undobuffersize: Any = ..., visible: Any = None
    ) -> None:
        if canvas is not widget and not isinstance(canvas, TurtleScreen):
            raise TurtleGraphicsError(f"a RawTurtle needs Screen() to draw on, not {canvas!r}")
        reopen_if_wanted("Turtle")
        if link.is_closed:
            link.closing.check(draws=True)
        self.screen = canvas if isinstance(canvas, TurtleScreen) else current_screen()
        shape = settings["shape"] if shape is None else shape
        undo_size = settings["undobuffersize"] if undobuffersize is ... else undobuffersize
        is_visible = bool(settings["visible"] if visible is None else visible)
        number = link.call_alone("Turtle", MODULE, (shape, undo_size or 0, is_visible))
        self._turtle_handle = Handle(number)
        World.turtles.append(self)
        take_configured_pen(self)
        run_handlers_if_due()

    def goto(self, x: Any, y: Any = None) -> None:
        handle = self._turtle_handle
        place = (x, y) if y is not None else x if isinstance(x, tuple) else ()
        handle.x = handle.y = None
        if is_place(place):
            send("goto", handle.number, (place[0], place[1]), {})
            handle.x, handle.y = place
        else:
            link.call_alone("goto", handle.number, (x, y))
        run_handlers_if_due()

    def setx(self, x: float) -> None:
        send("setx", self._turtle_handle.number, (x,), {})
        self._turtle_handle.x = known(x)
        run_handlers_if_due()

    def sety(self, y: float) -> None:
        send("sety", self._turtle_handle.number, (y,), {})
        self._turtle_handle.y = known(y)
        run_handlers_if_due()

    def home(self: Any) -> None:
        # Through the turtle's own methods, which a subclass may have replaced.
        self.goto(0, 0)
        self.setheading(0)

    def reset(self) -> None:
        self._turtle_handle.x = self._turtle_handle.y = None
        act(self, "reset")
        take_configured_pen(self)

    def position(self) -> Vec2D:
        handle = handle_with_position(self)
        return Vec2D(handle.x, handle.y)

    def xcor(self) -> Any:
        return handle_with_position(self).x

    def ycor(self) -> Any:
        return handle_with_position(self).y

    def degrees(self, fullcircle: float = 360.0) -> None:
        act(self, "degrees", fullcircle)
        # An arc that was accepted may have too many steps in other units.
        accepted.clear()

    def write(
        self, arg: Any, move: Any = False, align: str = "left", font: Any = DEFAULT_FONT
    ) -> None:
        if move:
            self._turtle_handle.x = None
        act(self, "write", str(arg), bool(move), align, font)

    def pen(self, pen: Any = None, **pendict: Any) -> Any:
        handle = self._turtle_handle
        wanted = {**pen, **pendict} if isinstance(pen, dict) else pendict
        if wanted:
            handle.note_spellings(wanted.values())
            return link.call("pen", handle.number, (), wanted)
        current = dict(link.call_alone("pen", handle.number))
        for name in ("pencolor", "fillcolor"):
            current[name] = handle.as_spelt(current[name])
        return current

    def fill(self: Any) -> Block:
        """Give a `with` block whose outline is filled."""
        return Block(self.begin_fill, self.end_fill)

    def poly(self: Any) -> Block:
        """Give a `with` block whose corners are recorded."""
        return Block(self.begin_poly, self.end_poly)

    def clone(self) -> RawTurtle:
        """Make a new turtle in the same state, with copies of any attributes of its own."""
        from copy import deepcopy

        # Other turtles that it refers to are still the same turtles.
        held = vars(self).values()
        others = {id(item): item for item in held if isinstance(item, RawTurtle)}
        twin = deepcopy(self, others)
        twin._turtle_handle = Handle(link.call_alone("clone", self._turtle_handle.number))
        twin._turtle_handle.spellings.update(self._turtle_handle.spellings)
        twin._turtle_handle.x = self._turtle_handle.x
        twin._turtle_handle.y = self._turtle_handle.y
        World.turtles.append(twin)
        return twin

    def getturtle(self) -> RawTurtle:
        return self

    def getscreen(self) -> TurtleScreen:
        return self.screen


class Turtle(RawTurtle):
    """A turtle on the one screen, which is opened if it is not yet."""

    __module__ = "turtle"
    # The turtle that the module's own functions go to, under the name that programs know.
    _pen: Turtle | None = None
    _screen: TurtleScreen | None = None

    def __init__(self, shape: Any = None, undobuffersize: Any = ..., visible: Any = None) -> None:
        Turtle._screen = current_screen()
        RawTurtle.__init__(self, Turtle._screen, shape, undobuffersize, visible)


class TNavigator(RawTurtle):
    """A turtle that is never seen and never draws, for working out places and headings."""

    __module__ = "turtle"

    def __init__(self, mode: str | None = None) -> None:
        if mode is not None and mode != Screen().mode():
            if World.turtles:
                raise TurtleGraphicsError("a TNavigator must be in the same mode as the turtles")
            Screen().mode(mode)
        RawTurtle.__init__(self, Screen(), visible=False)
        World.turtles.remove(self)
        RawTurtle.pen(self, pendown=False, speed=0)

    def reset(self) -> None:
        RawTurtle.reset(self)
        RawTurtle.pen(self, shown=False, pendown=False, speed=0)


class TPen(RawTurtle):
    """A turtle with no shape, for keeping a pen's settings."""

    __module__ = "turtle"

    def __init__(self, resizemode: str = "noresize") -> None:
        RawTurtle.__init__(self, Screen(), "blank")
        World.turtles.remove(self)
        RawTurtle.pen(self, resizemode=resizemode)


def default_turtle() -> Turtle:
    reopen_if_wanted("getturtle")
    if Turtle._pen is None:
        Turtle._pen = Turtle()
    return Turtle._pen


def forget_default_turtle() -> None:
    Turtle._pen = None


World.on_clear = forget_default_turtle
