"""Tells the other side of an exception, and of the program's own line at which it rose."""

from __future__ import annotations

import os
from contextlib import suppress

from turtle_games.errors import without_our_lines
from turtle_games.sources import is_library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

    from turtle_games.sources import Request, Sources


def requests_for(
    error: BaseException, sources: Sources, place_of: Callable[[FrameType, int], Request] | None
) -> list[Request]:
    """Give the line, with its call if `place_of` can tell that, and then the message."""
    frame, line = innermost_own_frame(error, sources)
    requests = [sources.line_in(frame.f_code.co_filename if frame else "", line)]
    if isinstance(error, SyntaxError) and not is_library(error.filename or "<"):
        requests = [sources.line_in(error.filename or "", error.lineno)]
    elif frame and place_of:
        requests = [place_of(frame, line)]
    if isinstance(error, ModuleNotFoundError) and error.name:
        # Under --watch, writing the module then runs the program again.
        sources.send_input(os.path.join(sources.folder, *error.name.split(".")) + ".py")
    # That is how a timeout arrives, and only the other side knows whether it was one.
    if not isinstance(error, KeyboardInterrupt):
        requests.append(("error", None, (message_of(without_our_lines(error)),)))
    return requests


def innermost_own_frame(error: BaseException, sources: Sources) -> tuple[FrameType | None, int]:
    found: tuple[FrameType | None, int] = (None, 0)
    traceback = error.__traceback__
    while traceback is not None:
        if sources.is_shown(traceback.tb_frame):
            found = (traceback.tb_frame, traceback.tb_lineno)
        traceback = traceback.tb_next
    return found


def message_of(error: BaseException) -> str:
    """Give a traceback's last line, without the user's folder, which can give away a name."""
    text = ""
    # The program's own __str__ can fail, and its folder can have been deleted.
    with suppress(Exception):
        text = str(error.msg if isinstance(error, SyntaxError) else error)
        if os.getcwd() != os.sep:
            text = text.replace(os.getcwd() + os.sep, "")
    return f"{type(error).__name__}: {text}".removesuffix(": ")
