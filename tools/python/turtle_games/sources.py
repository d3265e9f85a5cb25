"""Tells the other side which of the program's lines is calling, and which files it has loaded."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from tokenize import open as open_source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Request = tuple[Any, ...]


class Sources:
    """Puts what it has to tell in the batch of calls that are waiting to be sent."""

    def __init__(self, batch: list[Request]) -> None:
        self.batch = batch
        # The folder that the program is in.
        self.folder = ""
        self.shown: set[str] = set()
        self.loaded: set[str] = set()

    def own_line(self) -> Request:
        """Make the request that says which of the program's lines is calling."""
        frame = sys._getframe(1)
        # Asking a frame for its code is slow, so our own are known by their package.
        while frame.f_back and frame.f_globals.get("__package__") == "turtle_games":
            frame = frame.f_back
        # Python's built-in modules have their names in angle brackets.
        while (path := frame.f_code.co_filename).startswith("<") and frame.f_back:
            frame = frame.f_back
        if path not in self.shown:
            self.send_text(path)
        return ("line", None, (path, frame.f_lineno or 0))

    def send_text(self, path: str) -> None:
        """Send a file's text, which only Python can decode as Python does."""
        self.shown.add(path)
        with suppress(OSError, SyntaxError, ValueError), open_source(path) as file:
            self.batch.append(("source", None, (path, file.read())))

    def note_event(self, event: str, details: tuple[Any, ...]) -> None:
        """Report each file that is read, and each picture that the program's code names."""
        if event == "open" and not isinstance(details[0], int) and not details[2] & os.O_WRONLY:
            self.send_input(os.fsdecode(details[0]))
        elif event == "exec" and self.is_own(getattr(details[0], "co_filename", "<")):
            # A run may end before it gets to a picture, such as the one for "Game over".
            for name in picture_names(details[0]):
                self.send_input(name)
                self.send_input(os.path.join(self.folder, name))

    def is_own(self, path: str) -> bool:
        return os.path.realpath(path).startswith(self.folder) and "site-packages" not in path

    def send_input(self, name: str) -> None:
        """Say that a file is the program's, so that the saved picture can't replace it."""
        with suppress(OSError, ValueError):
            path = os.path.abspath(name)
            if path not in self.loaded:
                self.loaded.add(path)
                self.batch.append(("loaded", None, (path,)))


def picture_names(constant: Any) -> list[str]:
    """Give the strings in compiled code, or in one of its constants, that name a picture."""
    if isinstance(constant, str):
        return [constant] if constant.lower().endswith((".gif", ".png")) else []
    parts = constant if isinstance(constant, tuple) else getattr(constant, "co_consts", ())
    return [name for part in parts for name in picture_names(part)]
