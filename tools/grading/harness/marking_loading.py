"""Loads a student's files for their functions, even if a file runs a whole program."""

from __future__ import annotations

import ast
import io
import sys
import turtle
from contextlib import redirect_stdout
from importlib.machinery import SourceFileLoader
from types import ModuleType

from marking_notes import NOWHERE, place_in
from turtle_games.screen import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# These would close the window before the call had drawn in it.
ENDINGS = ("bye", "exitonclick", "mainloop", "done")

real_exec_module = SourceFileLoader.exec_module
# The names that some top level sets, but that loading has left with no value.
unset_names: set[str] = set()


class Asked(BaseException):
    """The top level has asked for input. It is no Exception, so that few programs catch it."""


class NoKeyboard(io.StringIO):
    """Standard input while the files are loaded."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        # A bare `except` in a loop catches Asked, so it is raised again at that block's first line.
        asker: FrameType | None = sys._getframe(1)
        while asker is not None:
            if place_in(asker.f_code.co_filename, 0) != NOWHERE:
                asker.f_trace = raise_at_the_next_line
            asker = asker.f_back
        sys.settrace(lambda *_: None)
        raise Asked


def raise_at_the_next_line(frame: FrameType, event: str, detail: Any) -> Any:
    if event == "line":
        raise Asked
    return raise_at_the_next_line


def load(path: str) -> dict[str, Any]:
    """Load a file, and those of the student's that it imports. Give its names."""
    for name in ENDINGS:
        setattr(turtle.TurtleScreen, name, lambda *_: None)
    setattr(SourceFileLoader, "exec_module", exec_module)  # noqa: B010
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = path
    keyboard, sys.stdin = sys.stdin, NoKeyboard()
    with redirect_stdout(io.StringIO()):
        run_top_level(path, vars(module))
    sys.stdin = keyboard
    wipe_drawing()
    return vars(module)


def wipe_drawing() -> None:
    """Remove what the top level drew. Its turtles go home, and keep their pens."""
    for pen in World.turtles:
        was_down = pen.isdown()
        pen.penup()
        pen.home()
        pen.pen(pendown=was_down)
        pen.clear()


def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
    """Run an imported module: the student's own as their main file is, and any other as usual."""
    if place_in(loader.path, 0) == NOWHERE:
        real_exec_module(loader, module)
    else:
        run_top_level(loader.path, vars(module))


def run_top_level(path: str, names: dict[str, Any]) -> None:
    """Run each statement of a file, and go on after any that fails or asks."""
    with open(path, "rb") as file:
        statements = ast.parse(file.read(), path).body
    futures = [it for it in statements if getattr(it, "module", "") == "__future__"]
    for statement in statements:
        code = compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
        try:
            exec(code, names)
        except (Exception, Asked, SystemExit):
            # A function is no use without its imports, so that failure is the true cause.
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                raise
        finally:
            sys.settrace(None)
        unset_names.update(names_set_by(statement) - names.keys())


def names_set_by(statement: ast.stmt) -> set[str]:
    """The global variables that a statement may give a value."""
    parts = list(ast.walk(statement))
    declared = {name for it in parts if isinstance(it, ast.Global) for name in it.names}
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return declared
    return {it.id for it in parts if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
