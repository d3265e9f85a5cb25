"""Tells the grader what a student's program does, by notes among what it prints.

A note is some fields with FIELD between them, and NOTE on either side.
`src/running/record.rs` reads them.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

NOTE = "\x1e"
FIELD = "\x1f"
LONGEST_FIELD = 300
# A loop that opens a file for ever would otherwise fill the room for what is printed.
MOST_OF_A_KIND = 200

# A file and a line. They are "" and 0 for a place that is in none of the student's files.
Place = tuple[str, int]
NOWHERE: Place = ("", 0)

counts: dict[str, int] = {}
# The program may put something else in the place of these two.
real_stdout = sys.stdout
real_write = os.write


class Submission:
    """The copy of the student's files."""

    top = ""


def place_in(file: str, line: int | None) -> Place:
    """A place as the student knows it, from the top of their submission."""
    if not file.startswith(Submission.top):
        return NOWHERE
    return file[len(Submission.top) :].replace(os.sep, "/"), line or 0


def own_place(frame: FrameType | None) -> Place:
    """The innermost of the student's own lines that led to a frame."""
    while frame is not None:
        place = place_in(frame.f_code.co_filename, frame.f_lineno)
        if place != NOWHERE:
            return place
        frame = frame.f_back
    return NOWHERE


def here() -> Place:
    """The student's line that is running."""
    return own_place(sys._getframe())


def note(kind: str, place: Place, *details: object) -> None:
    """Send a note, after all that has been printed so far."""
    counts[kind] = counts.get(kind, 0) + 1
    if counts[kind] > MOST_OF_A_KIND and kind != "read":
        return
    fields = (str(field)[:LONGEST_FIELD] for field in (kind, *place, *details))
    text = FIELD.join(field.replace(NOTE, "").replace(FIELD, "") for field in fields)
    # The grader stops listening to a program that prints too much.
    with suppress(OSError, ValueError):
        real_stdout.flush()
    with suppress(OSError):
        real_write(1, (NOTE + text + NOTE).encode(errors="replace"))


def note_crash(error: BaseException, is_ours: bool = False) -> None:
    """Say what a program died of, and at which of its own lines."""
    place = NOWHERE
    traceback = error.__traceback__
    while traceback is not None:
        inner = place_in(traceback.tb_frame.f_code.co_filename, traceback.tb_lineno)
        place = place if inner == NOWHERE else inner
        traceback = traceback.tb_next
    note("crash", place, type(error).__name__, error, int(is_ours or may_be_ours(error)))


def may_be_ours(error: BaseException) -> bool:
    """Whether an error may come from what this Python or our turtle lacks."""
    if isinstance(error, ImportError):
        return place_in(error.path or "", 0) == NOWHERE
    words = str(error).split("'")
    if isinstance(error, AttributeError) and words[0] == "module " and words[1] != "turtle":
        return place_in(getattr(sys.modules.get(words[1]), "__file__", ""), 0) == NOWHERE
    # `int | None` needs Python 3.10.
    is_new_annotation = isinstance(error, TypeError) and "for |: 'type" in str(error)
    lacks = type(error).__name__ in ("NoTk", "TclError", "MemoryError")
    return lacks or is_new_annotation or isinstance(error, SyntaxError)
