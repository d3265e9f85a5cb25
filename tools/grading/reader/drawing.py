"""Finds signs that a function itself draws."""

from __future__ import annotations

import ast
import io
from collections.abc import Iterator

from .evidence import Evidence
from .origins import ASKING
from .program import Scope, last_name
from .values import PEN, PEN_MAKERS, UNKNOWN, Knowledge

# Methods that nothing but a turtle or a screen is likely to have.
ONLY_PENS = set(
    """penup pendown pencolor pensize fillcolor begin_fill end_fill hideturtle showturtle goto fd bk
    setheading seth setpos setposition setx sety bgcolor bgpic tracer exitonclick clearscreen
    forward backward circle stamp pu pd""".split()
)
# Methods that say nothing about a value of unknown type, since Python's own types have them too.
COMMON = {name for kind in (str, list, dict, set, io.StringIO) for name in dir(kind)}
# A driver has to make the turtles and end the window. That puts nothing in the picture.
SETTING_UP = PEN_MAKERS | {"done", "mainloop", "exitonclick", "bye"}


def drawing(known: Knowledge, function: Scope) -> Iterator[Evidence]:
    """Each call on a turtle or a screen."""
    calls = [call for call in function.each(ast.Call) if last_name(call.func) not in ASKING]
    methods = [call.func for call in calls if isinstance(call.func, ast.Attribute)]
    proven = {last_name(it.value) for it in methods if is_pens_own(known, it)}
    for call in calls:
        libraries = known.libraries(call.func)
        names = {it.split(".")[-1] for it in libraries if it.startswith("turtle.")}
        # Getting the screen may be only a step towards `textinput`.
        if names and names <= {"Screen", "getscreen", "Vec2D", *ASKING}:
            continue
        is_certain = draws(known, call.func) if names else may_draw(known, call.func, proven)
        if is_certain is not None:
            is_slight = names <= SETTING_UP if names else not is_certain and is_write(call.func)
            what = f"calls {ast.unparse(call.func)[:60]}"
            yield Evidence(call.lineno, what, is_certain and not is_slight, is_slight)


def is_pens_own(known: Knowledge, method: ast.Attribute) -> bool:
    """Whether only a turtle or a screen has this method, and none of the student's classes."""
    return method.attr in ONLY_PENS and method.attr not in known.program.methods


def is_write(callee: ast.expr) -> bool:
    """Whether this is `write`, which is as likely to be a file's as a turtle's."""
    return last_name(callee) == "write"


def draws(known: Knowledge, callee: ast.expr) -> bool:
    """Whether something that may be a turtle's method can be nothing else."""
    if not isinstance(callee, ast.Attribute):
        names = [it for it in known.libraries(callee) if it.startswith("turtle.")]
        return len(names) == len(known.of(callee))
    owners = known.of(callee.value)
    is_shared = PEN in owners and bool(owners - {PEN, UNKNOWN})
    return not is_shared or is_pens_own(known, callee)


def may_draw(known: Knowledge, callee: ast.expr, proven: set[str]) -> bool | None:
    """For a method of an unknown value: True if it draws, False if it may, and else None."""
    if not isinstance(callee, ast.Attribute) or callee.attr not in known.pen_methods:
        return None
    if known.of(callee.value) - {UNKNOWN}:
        return None
    if last_name(callee.value) in proven:
        return True
    is_shared = callee.attr in COMMON or callee.attr in known.program.methods
    return False if is_write(callee) or not is_shared else None
