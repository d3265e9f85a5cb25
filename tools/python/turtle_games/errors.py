"""The module's exceptions, and tracebacks that show only the program's own lines."""

from __future__ import annotations

import builtins
import os
import sys
from types import TracebackType

# What the names of our own files start with.
OUR_FILES = sys._getframe().f_code.co_filename.removesuffix("errors.py")
NO_TURTLE = (
    "no turtle was made for this call. Write Turtle() with its brackets, "
    "and call super().__init__() first in a subclass's __init__."
)


class TurtleGraphicsError(Exception):
    """The turtle was given something that it can't use, such as an unknown colour."""

    __module__ = "turtle"


class NoTk(TurtleGraphicsError, AttributeError):
    """The program used a part of Tk that isn't here."""

    __module__ = "turtle"


class TclError(Exception):
    """What Tk would have refused, such as an unknown key or a missing picture."""

    __module__ = "_tkinter"


class Terminator(TclError):
    """The window has been closed. Python raises either of the two for that, so this is both."""

    __module__ = "turtle"


class Ended(SystemExit):
    """The program is to end now. It is no Exception, so that `except Exception` lets it pass."""


class Lost(TurtleGraphicsError):
    """The process that draws has ended."""

    __module__ = "turtle"


def needs_tk(what: str) -> NoTk:
    return NoTk(
        f"{what} is part of Tk, and turtle-games draws without Tk. "
        "Use the turtle's own functions, or run this program with python."
    )


def exception_named(name: str, message: str) -> BaseException:
    """Make the exception that a reply names."""
    if name == "TimeIsUp":
        return Ended()
    kind = TclError if name == "TclError" else getattr(builtins, name, TurtleGraphicsError)
    return kind(message)


def report(error: BaseException) -> None:
    """Print a traceback, without the lines that are ours."""
    error = without_our_lines(error)
    sys.excepthook(type(error), error, error.__traceback__)


def without_our_lines(error: BaseException) -> BaseException:
    """Take our lines out of an exception's traceback, and out of those that led to it."""
    waiting: list[BaseException | None] = [error]
    seen: set[int] = set()
    while waiting:
        linked = waiting.pop()
        if linked is not None and id(linked) not in seen:
            seen.add(id(linked))
            linked.__traceback__ = without_our_frames(linked.__traceback__)
            waiting += [linked.__cause__, linked.__context__]
    if isinstance(error, AttributeError) and "_turtle_handle" in str(error):
        return AttributeError(NO_TURTLE).with_traceback(error.__traceback__)
    return error


def place_of(error: BaseException) -> str:
    """Give the file and the line of the program's own at which an exception rose."""
    place = "the program"
    traceback = without_our_frames(error.__traceback__)
    while traceback is not None:
        file = os.path.basename(traceback.tb_frame.f_code.co_filename)
        place = f"{file}:{traceback.tb_lineno}"
        traceback = traceback.tb_next
    return place


def without_our_frames(traceback: TracebackType | None) -> TracebackType | None:
    """Copy a traceback, and leave out each frame that is in one of our files."""
    kept = []
    while traceback is not None:
        if not traceback.tb_frame.f_code.co_filename.startswith(OUR_FILES):
            kept.append(traceback)
        traceback = traceback.tb_next
    for entry in reversed(kept):
        traceback = TracebackType(traceback, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return traceback
