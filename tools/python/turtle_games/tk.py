"""Stands in for Tk's canvas and window. Harmless common calls work, and the rest say why not."""

from __future__ import annotations

import os

from turtle_games.bindings import bind
from turtle_games.clock import main_loop, quit_requests, sleep
from turtle_games.errors import needs_tk
from turtle_games.link import CANVAS, SCREEN, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Calls that only adjust the window's frame, focus or pointer. They are accepted and do nothing.
IGNORED = frozenset(
    "attributes call deiconify focus focus_force focus_set geometry iconbitmap iconphoto lift "
    "maxsize minsize overrideredirect pack resizable state tkraise withdraw".split()
)
# Names by which a program gets from the canvas to the window, and back.
RELATIVES = frozenset({"master", "tk", "_canvas", "_rootwindow"})
# The monitor that a size such as 0.5 is a share of.
MONITOR = (1600, 800)


def do_nothing(*arguments: Any, **keywords: Any) -> None:
    """Accept any call."""


class Widget:
    """The canvas and its window, in one."""

    def __getattr__(self, name: str) -> Any:
        if name in RELATIVES:
            return self
        if name.removeprefix("wm_") in IGNORED:
            return do_nothing
        raise needs_tk(f"The canvas's or window's {name}")

    def winfo_toplevel(self) -> Widget:
        return self

    def title(self, text: str | None = None) -> None:
        if text is not None:
            link.call("title", SCREEN, (str(text),))

    def configure(self, **options: Any) -> None:
        """Set the background. Other options, such as the pointer's shape, are ignored."""
        color = options.get("bg", options.get("background"))
        if color:
            link.call("bgcolor", SCREEN, (color,))

    def update(self) -> None:
        link.call("update", SCREEN)

    def after(self, milliseconds: int, function: Any = None, *arguments: Any) -> None:
        if function is None:
            return sleep(milliseconds / 1000)
        link.call("ontimer", SCREEN, (link.bind(lambda: function(*arguments)), milliseconds or 1))

    def protocol(self, name: str, function: Callable[[], object] | None = None) -> None:
        """Have a function called when the window is closed. It can't keep the window open."""
        if name == "WM_DELETE_WINDOW":
            link.closing.on_close = function

    def quit(self) -> None:
        quit_requests.append(True)

    def mainloop(self) -> None:
        main_loop()

    def destroy(self) -> None:
        link.closing.on_close = None
        link.closing.said_bye = True
        link.call("bye", SCREEN)

    def postscript(self, file: str | None = None, **options: Any) -> None:
        if file is None:
            raise needs_tk("PostScript that is not saved in a file")
        link.call("save", SCREEN, (os.path.abspath(file),))

    def bind(self, sequence: str, func: Any, add: Any = None) -> None:
        bind(sequence, func, add, self)

    def unbind(self, sequence: str) -> None:
        bind(sequence, None, None, self)

    def canvasx(self, screenx: float) -> Any:
        return link.call_alone("view", CANVAS)[0] + screenx

    def canvasy(self, screeny: float) -> Any:
        return link.call_alone("view", CANVAS)[1] + screeny

    def winfo_rgb(self, color: str) -> Any:
        return link.call_alone("winfo_rgb", CANVAS, (color,))

    def winfo_width(self) -> Any:
        return link.call("window_width", SCREEN)

    def winfo_height(self) -> Any:
        return link.call("window_height", SCREEN)

    def winfo_screenwidth(self) -> int:
        return MONITOR[0]

    def winfo_screenheight(self) -> int:
        return MONITOR[1]

    def winfo_exists(self) -> bool:
        link.request("catch up")
        return not link.is_closed

    bind_all = bind
    unbind_all = unbind
    wm_title = title
    wm_protocol = protocol
    config = configure
    update_idletasks = update
    _root = winfo_toplevel


class Root(Widget):
    """What tkinter.Tk() gives. Programs make one to hide it, or to ask for the monitor's size."""

    # It has no window, so these must not reach the turtle's.
    title = wm_title = destroy = configure = config = do_nothing

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        pass


class ScrolledCanvas:
    """A canvas for a window of the program's own, which only Tk can have."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        raise needs_tk("ScrolledCanvas")


widget = Widget()
