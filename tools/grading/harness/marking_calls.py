"""Calls a student's functions, even if their file runs a whole program when it is loaded."""

from __future__ import annotations

import ast
import io
import math
import sys
import turtle
from contextlib import redirect_stdout, suppress
from types import ModuleType

from marking_notes import NOWHERE, Place, note, note_crash, place_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Names = dict[str, Any]

# These would close the window before the call had drawn in it.
ENDINGS = ("bye", "exitonclick", "mainloop", "done")


class Asked(BaseException):
    """The top level has asked for input. It is no Exception, so that few programs catch it."""


class NoKeyboard(io.StringIO):
    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        raise Asked


def load(path: str) -> Names:
    """Run each statement at a file's top level, and go on after any that fails or asks."""
    with open(path, "rb") as file:
        statements = ast.parse(file.read(), path).body
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = path
    for name in ENDINGS:
        setattr(turtle.TurtleScreen, name, lambda *_: None)
    keyboard, sys.stdin = sys.stdin, NoKeyboard()
    futures = [it for it in statements if getattr(it, "module", "") == "__future__"]
    with redirect_stdout(io.StringIO()):
        for statement in statements:
            run_statements([*futures, statement], path, vars(module))
    sys.stdin = keyboard
    return vars(module)


def run_statements(statements: list[ast.stmt], path: str, names: Names) -> None:
    try:
        exec(compile(ast.Module(statements, []), path, "exec", dont_inherit=True), names)
    except (Exception, Asked, SystemExit):
        # A function is no use without its imports, so that failure is the true cause.
        if isinstance(statements[-1], (ast.Import, ast.ImportFrom)):
            with suppress(Asked, SystemExit):
                raise


def make_calls(path: str, setup: str, calls: list[list[str | None]]) -> None:
    """Make each call. With it comes the value that it must return, if any."""
    names = load(path)
    exec(compile(setup, "<setup>", "exec", dont_inherit=True), names)
    for call, wanted in calls:
        code = compile(call or "", "<call>", "eval", dont_inherit=True)
        place = place_of(code.co_names, names)
        try:
            result = eval(code, names)
        except Exception as error:
            note_crash(error)
            note("failed", place)
        else:
            is_right = wanted is None or is_same(result, ast.literal_eval(wanted))
            note("returned", place, int(is_right), repr(result))


def place_of(used: tuple[str, ...], names: Names) -> Place:
    """Where the first of the student's functions that a call names is defined."""
    codes = (getattr(names.get(name), "__code__", None) for name in used)
    places = (place_in(code.co_filename, code.co_firstlineno) for code in codes if code)
    return next((place for place in places if place != NOWHERE), NOWHERE)


def is_same(result: Any, wanted: Any) -> bool:
    """Whether two values are equal, but for the rounding of floats."""
    if isinstance(result, (int, float)) and isinstance(wanted, (int, float)):
        has_float = isinstance(result, float) or isinstance(wanted, float)
        return result == wanted or (has_float and math.isclose(result, wanted, abs_tol=1e-9))
    if isinstance(wanted, (list, tuple)) and isinstance(result, type(wanted)):
        return len(result) == len(wanted) and all(map(is_same, result, wanted))
    if isinstance(wanted, dict) and isinstance(result, dict):
        has_keys = result.keys() == wanted.keys()
        return has_keys and all(is_same(result[key], wanted[key]) for key in wanted)
    return bool(result == wanted)
