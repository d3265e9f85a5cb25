"""Ends a program that has used too much processor time, and finds the loop that it is stuck in."""

from __future__ import annotations

import _thread
import sys
from time import process_time

from marking_notes import NOWHERE, Place, note, place_in
from turtle_games.hooks import real_exit
from turtle_games.link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType


def limit_time(seconds: float) -> None:
    """Start counting. A busy computer takes longer to get there, and gives the same result."""
    start = process_time()
    main_thread = _thread.get_ident()
    # The calls that have not returned since the time was half gone, innermost first.
    lasting: list[FrameType] = []

    def check() -> None:
        used = process_time() - start
        calls = own_calls(sys._current_frames().get(main_thread))
        lasting[:] = [it for it in calls if it in lasting or used < seconds / 2]
        if used > seconds:
            try:
                note("too-long", loop_in(lasting[0]) if lasting else NOWHERE)
            finally:
                real_exit(1)

    link.channel.at_each_check = check


def own_calls(frame: FrameType | None) -> list[FrameType]:
    """The student's functions that are running, innermost first."""
    calls = []
    while frame is not None:
        if place_in(frame.f_code.co_filename, 0) != NOWHERE:
            calls.append(frame)
        frame = frame.f_back
    return calls


def loop_in(frame: FrameType) -> Place:
    """The outermost `while` of a function that has its present line, or else that line."""
    import ast

    path, line = frame.f_code.co_filename, frame.f_lineno or 0
    with open(path, "rb") as file:
        loops = [it for it in ast.walk(ast.parse(file.read())) if isinstance(it, ast.While)]
    starts = (it.lineno for it in loops if it.lineno <= line <= (it.end_lineno or 0))
    own_starts = (start for start in starts if start >= frame.f_code.co_firstlineno)
    return place_in(path, min(own_starts, default=line))
