"""The screen and shapes: the methods that have a Python side. The rest are made by `methods`."""

from __future__ import annotations

import os
from functools import wraps

from turtle_games.bindings import bind_again, bound
from turtle_games.clock import main_loop, sleep
from turtle_games.config import changed, settings
from turtle_games.errors import needs_tk
from turtle_games.link import CANVAS, MODULE, SCREEN, link
from turtle_games.methods import batch, note_color_mode
from turtle_games.tk import widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Handler = Callable[..., Any] | None


class Handle:
    """The number of a turtle or a shape in the other process, which keeps it while this lasts."""

    def __init__(self, number: int) -> None:
        self.number = number
        # A turtle's place, if it is known. It is kept as given, since 5 doesn't print as 5.0.
        self.x: float | None = None
        self.y: float | None = None
        # Each colour's name as the program spelt it, by the name that the other side gives back.
        self.spellings: dict[str, str] = {}

    def note_spellings(self, colors: Any) -> None:
        for color in colors:
            if isinstance(color, str):
                self.spellings[color.replace(" ", "").lower()] = color

    def as_spelt(self, color: Any) -> Any:
        return self.spellings.get(color, color)

    def __deepcopy__(self, memo: Any) -> Handle:
        return self

    def __del__(self, waiting: list[Any] = batch) -> None:
        # The batch is a default, since this module's names may be gone by the time Python ends.
        waiting.append(("forget", None, (self.number,)))


class ClosedHandle:
    """What a turtle has in place of its handle, once another window has replaced its own."""

    def __getattr__(self, name: str) -> Any:
        link.closing.terminate()


class Block:
    """A `with` block that calls one function before it and another after."""

    def __init__(self, before: Callable[[], Any], after: Callable[[], Any]) -> None:
        self.before = before
        self.after = after

    def __enter__(self) -> None:
        self.before()

    def __exit__(self, *exception: object) -> None:
        self.after()


class Shape:
    """A look for a turtle: a "polygon", an "image", or a "compound" of several polygons."""

    __module__ = "turtle"

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ == "image":
            data = path_of(data)
        self._turtle_handle = Handle(link.call("Shape", MODULE, (type_, data)))
        self._names: list[str] = []

    def addcomponent(self, poly: Any, fill: Any, outline: Any = None) -> None:
        """Add a polygon with colours of its own to a compound shape."""
        link.call("addcomponent", self._turtle_handle.number, (poly, fill, outline))
        for name in self._names:
            link.call("register_shape", SCREEN, (name, self))


def path_of(name: Any) -> Any:
    """Give a file's whole path, since the program may have changed its folder."""
    return os.path.abspath(name) if isinstance(name, (str, os.PathLike)) else name


class World:
    """What the one screen keeps in Python."""

    screen: TurtleScreen | None = None
    turtles: list[Any] = []
    background = Handle(SCREEN)
    picture_name = "nopic"
    # Called when the screen is cleared, which takes the default turtle with it.
    on_clear: Callable[[], None]


def open_screen() -> None:
    """Give the screen the settings from turtle.cfg."""
    link.call("title", SCREEN, (settings["title"],))
    if changed("width", "height"):
        link.call("setup", SCREEN, (settings["width"], settings["height"]))
    if changed("canvwidth", "canvheight"):
        link.call("screensize", SCREEN, (settings["canvwidth"], settings["canvheight"]))
    for name, value in changed("mode", "delay", "colormode").items():
        link.call(name, SCREEN, (value,))
    note_color_mode(link.call("colormode", SCREEN))


def reopen_screen() -> None:
    """Start again with a new window, as Python does for a program that draws after bye()."""
    link.request("reopen")
    link.closing.note_reopened()
    for turtle in World.turtles:
        turtle._turtle_handle = ClosedHandle()
    bound.clear()
    TurtleScreen.clear(current_screen())
    reset_window()


def reset_window() -> None:
    """Give the screen the mode, the size and the title of a new one."""
    link.call("mode", SCREEN, ("standard",))
    link.call("setup", SCREEN)
    link.call("screensize", SCREEN, (settings["canvwidth"], settings["canvheight"]))
    open_screen()


def reopen_if_wanted(name: str, sets_up_screen: bool = False) -> None:
    """Before a call, open a second window if the program has in some way asked for one."""
    if link.commands.before_call:
        link.commands.before_call(name)
    if link.closing.wants_window(sets_up_screen):
        reopen_screen()


def after_reset() -> None:
    """Bring each turtle up to date with a reset, which its class may have added to."""
    for turtle in list(World.turtles):
        turtle.reset()


class TurtleScreen:
    """What turtles draw on. There is one, and every TurtleScreen stands for it."""

    __module__ = "turtle"
    cv = _canvas = _root = widget
    # It turns False when the window closes. True again, it lets a second window open.
    _RUNNING = True

    def __init__(self, cv: Any = widget, *arguments: Any, **keywords: Any) -> None:
        if cv is not widget:
            raise needs_tk("A canvas of the program's own")
        if World.screen is None:
            World.screen = self
            open_screen()

    def __deepcopy__(self, memo: Any) -> TurtleScreen:
        return self

    @property
    def canvwidth(self) -> Any:
        return link.call("screensize", SCREEN)[0]

    @property
    def canvheight(self) -> Any:
        return link.call("screensize", SCREEN)[1]

    @property
    def xscale(self) -> Any:
        return link.call_alone("view", CANVAS)[2]

    @property
    def yscale(self) -> Any:
        return link.call_alone("view", CANVAS)[3]

    def bye(self) -> None:
        widget.destroy()

    def getcanvas(self) -> Any:
        return widget

    def turtles(self) -> list[Any]:
        return World.turtles

    def getshapes(self) -> list[str]:
        return list(link.call("getshapes", SCREEN))

    def title(self, titlestring: Any) -> None:
        link.call("title", SCREEN, (str(titlestring),))

    def bgcolor(self, *arguments: Any) -> Any:
        World.background.note_spellings(arguments)
        return World.background.as_spelt(link.call("bgcolor", SCREEN, arguments))

    def bgpic(self, picname: Any = None) -> Any:
        if picname is None:
            return World.picture_name
        link.call("bgpic", SCREEN, (picname if picname == "nopic" else path_of(picname),))
        World.picture_name = picname
        return None

    def register_shape(self, name: str, shape: Any = None) -> None:
        link.call("register_shape", SCREEN, (name, path_of(name if shape is None else shape)))
        if isinstance(shape, Shape):
            shape._names.append(name)

    def colormode(self, cmode: Any = None) -> Any:
        if cmode is None:
            return link.call("colormode", SCREEN)
        if cmode in (1, 255):
            link.call("colormode", SCREEN, (cmode,))
            note_color_mode(cmode)
        return None

    def mode(self, mode: str | None = None) -> Any:
        result = link.call("mode", SCREEN, (mode,))
        if mode is not None:
            after_reset()
        return result

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        is_first_time = link.call("mode", SCREEN) != "world"
        link.call("setworldcoordinates", SCREEN, (llx, lly, urx, ury))
        if is_first_time:
            after_reset()

    def reset(self) -> None:
        after_reset()

    def clear(self) -> None:
        link.call("clear", SCREEN)
        World.turtles = []
        World.picture_name = "nopic"
        World.on_clear()
        bind_again(widget)
        for name, value in changed("delay", "colormode").items():
            link.call(name, SCREEN, (value,))
        note_color_mode(link.call("colormode", SCREEN))

    def no_animation(self) -> Block:
        """Give a `with` block whose drawing is shown all at once."""
        tracer = link.call("tracer", SCREEN)
        return Block(
            lambda: link.call("tracer", SCREEN, (0,)),
            lambda: link.call("tracer", SCREEN, (tracer,)),
        )

    def save(self, filename: Any, *, overwrite: bool = False) -> None:
        """Save the picture as .ps, .eps, .png, .svg or .gif."""
        path = os.path.abspath(filename)
        if not os.path.isdir(os.path.dirname(path)):
            raise FileNotFoundError(f"there is no folder {os.path.dirname(path)!r} to save in")
        if os.path.exists(path) and not overwrite:
            raise FileExistsError(f"{path!r} is already there. Replace it with overwrite=True")
        link.call("save", SCREEN, (path,))

    def textinput(self, title: Any, prompt: Any) -> Any:
        before_question(str(prompt))
        return noted(prompt, link.call("textinput", SCREEN, (str(title), str(prompt))))

    def numinput(
        self, title: Any, prompt: Any, default: Any = None, minval: Any = None, maxval: Any = None
    ) -> Any:
        before_question(str(prompt))
        if isinstance(default, str):
            default = float(default) if default.strip() else None
        arguments = (str(title), str(prompt), default, minval, maxval)
        return noted(prompt, link.call("numinput", SCREEN, arguments))

    def onscreenclick(self, fun: Handler, btn: int = 1, add: Any = None) -> None:
        link.call("onscreenclick", SCREEN, (link.bind(fun), btn, add))

    def onkey(self, fun: Handler, key: str) -> None:
        link.call("onkey", SCREEN, (link.bind(fun), key))

    def onkeypress(self, fun: Handler, key: str | None = None) -> None:
        link.call("onkeypress", SCREEN, (link.bind(fun), key))

    def ontimer(self, fun: Handler, t: float = 0) -> None:
        if fun is None:
            # That is what `ontimer(move(), 100)` passes, and Tk then just waits.
            return sleep(t / 1000)
        # A timer that sets itself again must let the clock move.
        if link.handlers_running and isinstance(t, (int, float)):
            t = max(t, 1)
        link.call("ontimer", SCREEN, (link.bind(fun), t))

    def mainloop(self) -> None:
        main_loop()

    def exitonclick(self) -> None:
        TurtleScreen.onscreenclick(self, lambda x, y: widget.destroy())
        main_loop()


class _Screen(TurtleScreen):
    __module__ = "turtle"


link.closing.screen_class = TurtleScreen


def Screen() -> TurtleScreen:
    """Give the one screen, and open it if this is the first time."""
    if link.is_closed and not link.closing.goes_on():
        link.closing.has_new_screen = True
    return current_screen()


def current_screen() -> TurtleScreen:
    """Give the one screen. Unlike Screen(), this is no request for a second window."""
    return World.screen or _Screen()


def setting_up(method: Callable[..., Any], always: bool) -> Callable[..., Any]:
    """Make a screen's method open a second window first, if one is wanted and it sets anything."""

    @wraps(method)
    def set_up(self: TurtleScreen, *arguments: Any, **keywords: Any) -> Any:
        if always or arguments or keywords:
            reopen_if_wanted(method.__name__, sets_up_screen=True)
        return method(self, *arguments, **keywords)

    return set_up


def before_question(prompt: str) -> None:
    """Have all that was drawn shown, before the user is asked for anything."""
    if link.channel.is_open:
        link.request("input", prompt)


def noted(prompt: Any, answer: Any) -> Any:
    """Give a dialog's answer back, once any page of steps has been told of it."""
    text = repr(answer).removesuffix(".0") if isinstance(answer, float) else answer or ""
    link.stepping.note_answer(f"{prompt} ", text)
    return answer
