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
        self.shown: set[str] = set()
        self.loaded: set[str] = set()

    def own_line(self) -> Request:
        """Make the request that says which of the program's lines is calling."""
        frame = sys._getframe(1)
        # Our own modules, like Python's built-in ones, have their names in angle brackets.
        while frame.f_back and frame.f_code.co_filename.startswith("<"):
            frame = frame.f_back
        path = frame.f_code.co_filename
        if path not in self.shown:
            self.send_text(path)
        return ("line", None, (path, frame.f_lineno or 0))

    def send_text(self, path: str) -> None:
        """Send a file's text, which only Python can decode as Python does."""
        self.shown.add(path)
        with suppress(OSError, SyntaxError, ValueError), open_source(path) as file:
            self.batch.append(("source", None, (path, file.read())))

    def note_event(self, event: str, details: tuple[Any, ...]) -> None:
        """Report each file that is opened to be read, so that the picture can't replace it."""
        if event != "open" or isinstance(details[0], int) or details[2] & os.O_WRONLY:
            return
        with suppress(OSError):
            path = os.path.abspath(os.fsdecode(details[0]))
            if path not in self.loaded:
                self.loaded.add(path)
                self.batch.append(("loaded", None, (path,)))
