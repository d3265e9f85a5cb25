"""Finds files as a student's laptop does: in any letter case, and with either kind of slash."""

from __future__ import annotations

import builtins
import io
import os
from contextlib import suppress

from marking_notes import here, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

real_open = builtins.open
real_lstat = os.lstat


def install() -> None:
    """Replace the functions that `os.path`, `pathlib` and `open` are built on."""
    vars(builtins)["open"] = vars(io)["open"] = open_file
    for name in ("stat", "access", "remove", "unlink"):
        vars(os)[name] = Forgiving(getattr(os, name), paths=1)
    for name in ("rename", "replace"):
        vars(os)[name] = Forgiving(getattr(os, name), paths=2)


def exists(path: str) -> bool:
    try:
        real_lstat(path)
    except (OSError, ValueError):
        return False
    return True


def as_it_is_here(path: Any) -> Any:
    """The file that a path would mean on Windows or macOS, or else the path unchanged."""
    text = os.fspath(path) if isinstance(path, (str, os.PathLike)) else None
    if not isinstance(text, str) or not text or exists(text):
        return path
    folder, name = os.path.split(text.replace("\\", "/"))
    folder = as_it_is_here(folder) if name else folder
    with suppress(OSError, ValueError):
        twins = (it for it in sorted(os.listdir(folder or ".")) if it.lower() == name.lower())
        name = next(twins, name)
    return os.path.join(folder, name)


def open_file(file: Any, mode: str = "r", *arguments: Any, **keywords: Any) -> Any:
    """As `open`, and it notes the line that opens each file."""
    if isinstance(file, (str, os.PathLike)):
        note("open", here(), os.path.basename(file).lower())
    return real_open(as_it_is_here(file), mode, *arguments, **keywords)


class Forgiving:
    """One of the `os` module's functions, whose first few arguments are paths."""

    def __init__(self, function: Callable[..., Any], paths: int) -> None:
        self.function = function
        self.paths = paths

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        # A name in a folder that is already open is not one of the student's own.
        paths = 0 if keywords.get("dir_fd") else self.paths
        found = map(as_it_is_here, arguments[:paths])
        return self.function(*found, *arguments[paths:], **keywords)
