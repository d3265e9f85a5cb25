"""Calls a student's functions, and notes whether each returns what it should."""

from __future__ import annotations

import ast
import math

from marking_loading import load, unset_names
from marking_notes import NOWHERE, Place, note, note_crash, place_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Names = dict[str, Any]


def make_calls(path: str, setup: str, calls: list[list[str | None]]) -> None:
    """Make each call. With it comes the value that it must return, if any."""
    names = load(path)
    try:
        exec(compile(setup, "<setup>", "exec", dont_inherit=True), names)
    except Exception as error:
        # The mistake may be the assignment's own.
        return note_crash(error, is_ours=True)
    for call, wanted in calls:
        make_call(call or "", wanted, names)


def make_call(call: str, wanted: str | None, names: Names) -> None:
    code = compile(call, "<call>", "eval", dont_inherit=True)
    place = place_of(code.co_names, names)
    try:
        result = eval(code, names)
    except Exception as error:
        # The function may use a variable that only a real run of the program sets.
        quoted = set(str(error).split("'")[1::2])
        note_crash(error, is_ours=isinstance(error, NameError) and bool(quoted & unset_names))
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
    if isinstance(wanted, bool):
        return result is wanted
    if isinstance(result, (int, float)) and isinstance(wanted, (int, float)):
        has_float = isinstance(result, float) or isinstance(wanted, float)
        return result == wanted or (has_float and math.isclose(result, wanted, abs_tol=1e-9))
    if isinstance(wanted, (list, tuple)) and isinstance(result, type(wanted)):
        return len(result) == len(wanted) and all(map(is_same, result, wanted))
    if isinstance(wanted, dict) and isinstance(result, dict):
        has_keys = result.keys() == wanted.keys()
        return has_keys and all(is_same(result[key], wanted[key]) for key in wanted)
    return bool(result == wanted)
