"""Tells the other side which of the program's lines is calling, and which files it has loaded."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from tokenize import open as open_source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    Request = tuple[Any, ...]

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep


class Sources:
    """Puts what it has to tell in the batch of calls that are waiting to be sent."""

    def __init__(self, batch: list[Request]) -> None:
        self.batch = batch
        # The folder that the program is in.
        self.folder = ""
        self.main_file = ""
        self.sent: set[str] = set()
        self.loaded: set[str] = set()

    def own_line(self) -> Request:
        """Make the request that says which of the program's lines is calling."""
        frame: FrameType | None = sys._getframe(1)
        while frame is not None and not self.is_shown(frame):
            frame = frame.f_back
        if frame is None:
            return ("line", None, ("", 0))
        return self.line_in(frame.f_code.co_filename, frame.f_lineno)

    def is_shown(self, frame: FrameType) -> bool:
        """Whether a frame's file is one to show: the main one, or any other that is no library."""
        names = frame.f_globals
        # Asking a frame for its code is slow, so our own are known by their package.
        if names.get("__package__") == "turtle_games":
            return False
        path = frame.f_code.co_filename
        is_main = names.get("__name__") == "__main__" and path == names.get("__file__")
        return is_main or not is_library(path)

    def line_in(self, path: str, line: int | None) -> Request:
        if path not in self.sent:
            self.send_text(path)
        return ("line", None, (path, line or 0))

    def send_text(self, path: str) -> None:
        """Send a file's text, which only Python can decode as Python does."""
        self.sent.add(path)
        with suppress(OSError, SyntaxError, ValueError), open_source(path) as file:
            subject = "main source" if path == self.main_file else "source"
            self.batch.append((subject, None, (path, file.read())))

    def note_event(self, event: str, details: tuple[Any, ...]) -> None:
        """Report each file that is read, and each picture that the program's code names."""
        if event == "open" and not isinstance(details[0], int):
            self.note_opened(os.fsdecode(details[0]), flags=details[2])
        elif event == "exec" and self.is_own(getattr(details[0], "co_filename", "<")):
            self.send_input(details[0].co_filename)
            # A run may end before it gets to a picture, such as the one for "Game over".
            for name in picture_names(details[0]):
                self.send_input(name)
                self.send_input(os.path.join(self.folder, name))

    def note_opened(self, name: str, flags: int) -> None:
        if flags & os.O_CREAT and name.endswith(".py"):
            # A module that the program writes is never reported, or --watch would restart forever.
            with suppress(OSError, ValueError):
                self.loaded.add(os.path.abspath(name))
        elif not flags & os.O_WRONLY:
            self.send_input(name)

    def is_own(self, path: str) -> bool:
        is_beside = os.path.dirname(os.path.realpath(path)) == self.folder and path[0] != "<"
        return is_beside or not is_library(path)

    def send_input(self, name: str) -> None:
        """Say that a file is the program's, so that the saved picture can't replace it."""
        with suppress(OSError, ValueError):
            path = os.path.abspath(name)
            if path not in self.loaded:
                self.loaded.add(path)
                self.batch.append(("loaded", None, (path,)))


def is_library(path: str) -> bool:
    """Whether a file came with Python or from pip. Built-in code has a name in angle brackets."""
    is_installed = "site-packages" in path or "dist-packages" in path
    return is_installed or path.startswith(("<", STANDARD_LIBRARY))


def picture_names(constant: Any) -> list[str]:
    """Give the strings in compiled code, or in one of its constants, that name a picture."""
    if isinstance(constant, str):
        return [constant] if constant.lower().endswith((".gif", ".png")) else []
    parts = constant if isinstance(constant, tuple) else getattr(constant, "co_consts", ())
    return [name for part in parts for name in picture_names(part)]
