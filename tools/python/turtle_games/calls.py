"""One call of a function of the program's own: its arguments, and changes to its variables."""

from __future__ import annotations

import os
from dis import get_instructions

from turtle_games.showing import ATOMS, SIMPLE, kind_of, text_of
from turtle_games.turtles import Turtle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType, TracebackType
    from typing import Any

# Flags of compiled code.
IS_FUNCTION = 0x01
HAS_STAR = 0x04
HAS_TWO_STARS = 0x08
# Before Python 3.13, looking at a function's variables changes the dictionary that these use.
USES_OWN_NAMES = frozenset({"locals", "vars", "exec", "eval"})
# Holding on to a value of these types can't put off anything that happens when it is dropped.
HARMLESS_TO_HOLD = frozenset([*ATOMS, object, type, type(os), type(len), type(text_of), Turtle])
MISSING = object()
NOT_HELD = object()


class Outline:
    """What every call of one function has in common."""

    def __init__(self, code: CodeType, module_names: dict[str, Any]) -> None:
        self.path = code.co_filename
        self.is_function = bool(code.co_flags & IS_FUNCTION)
        is_file = code.co_name == "<module>"
        self.name = os.path.basename(self.path) if is_file else code.co_name
        # A comprehension is a function to Python, but not to its reader.
        has_a_name = self.name.isidentifier() or self.name == "<lambda>"
        self.is_a_step = has_a_name and self.is_function
        stars = bool(code.co_flags & HAS_STAR) + bool(code.co_flags & HAS_TWO_STARS)
        self.parameters = shown(
            code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + stars]
        )
        # From Python 3.12, even a file has some of these: the variables of its comprehensions.
        own_names = shown(code.co_varnames + code.co_cellvars + code.co_freevars)
        can_look = (is_file or self.is_function) and USES_OWN_NAMES.isdisjoint(code.co_names)
        self.local_names = own_names if can_look else []
        if is_file:
            self.global_names = [name for name in shown(code.co_names) if name not in own_names]
        else:
            self.global_names = simple_globals_in(code, module_names)


def simple_globals_in(function: CodeType, module_names: dict[str, Any]) -> list[str]:
    """The globals that a function uses. Those that are functions and the like are left out."""
    names = tuple(it.argval for it in get_instructions(function) if it.opname.endswith("_GLOBAL"))
    return [name for name in shown(names) if kind_of(module_names.get(name)) in SIMPLE]


def shown(names: tuple[str, ...]) -> list[str]:
    """Leave out the names that Python makes up, such as `.0` and `__doc__`, and any repeats."""
    return [name for name in dict.fromkeys(names) if name.isidentifier() and name[:2] != "__"]


class Variables:
    """One frame's variables, as they were at the latest look."""

    __slots__ = ("outline", "held", "texts")

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        # Each one's value and its text, by its name.
        self.held: dict[str, Any] = {}
        self.texts: dict[str, str | None] = {}

    def changes(self, frame: FrameType, may_tidy: bool) -> list[str | None]:
        """Give the name and the text of each variable that has changed since the latest look."""
        changes: list[str | None] = []
        if self.outline.local_names:
            own = frame.f_locals
            self.add_changes(changes, self.outline.local_names, own)
            # Before Python 3.13 a function's is a copy, which would keep dropped values alive.
            if may_tidy and type(own) is dict and self.outline.is_function:
                own.clear()
        if self.outline.global_names:
            self.add_changes(changes, self.outline.global_names, frame.f_globals)
        return changes

    def add_changes(self, changes: list[str | None], names: list[str], values: Any) -> None:
        held = self.held
        for name in names:
            value = values.get(name, MISSING)
            if value is not held.get(name, MISSING):
                kind = kind_of(value)
                held[name] = value if kind in HARMLESS_TO_HOLD else NOT_HELD
                text = SIMPLE[kind](value) if kind in SIMPLE else None
                if text != self.texts.get(name):
                    self.texts[name] = text
                    changes += (name, text)


class Call:
    """It is kept as its frame's trace function, so it ends with the frame and holds on to none."""

    __slots__ = ("outline", "caller", "depth", "calling_line", "text", "variables", "at_error")

    def __init__(self, outline: Outline, frame: FrameType, caller: Call | None, line: int) -> None:
        self.outline = outline
        self.caller = caller
        self.depth: int = caller.depth + 1 if caller else 0
        self.calling_line = line
        self.text = outline.name
        if outline.is_a_step:
            self.text += f"({text_of_arguments(outline.parameters, frame)})"
        self.variables = Variables(outline)
        # The line of the latest exception that rose here, and the variables' texts at that time.
        self.at_error: tuple[int, dict[str, str | None]] = (0, {})

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        """Note the variables as an exception rises, since a `finally` block may change them."""
        if event == "exception" and argument[0] is not StopIteration:
            try:
                if not has_passed_a_call(argument[2] and argument[2].tb_next):
                    now = Variables(self.outline)
                    now.changes(frame, may_tidy=False)
                    self.at_error = (frame.f_lineno, now.texts)
            except RecursionError:
                pass  # Raising it would replace the program's own exception.

    def changes_back_to_error(self, line: int) -> list[str | None]:
        """Give each variable's name, and its text when an exception rose at this line."""
        error_line, texts = self.at_error
        names = {**self.variables.texts, **texts} if error_line == line else {}
        return [part for name in names for part in (name, texts.get(name))]


def has_passed_a_call(traceback: TracebackType | None) -> bool:
    while traceback and type(traceback.tb_frame.f_trace) is not Call:
        traceback = traceback.tb_next
    return traceback is not None


def text_of_arguments(parameters: list[str], frame: FrameType) -> str:
    """Such as `length=40, depth=2`. A value that has been rounded brings its own sign."""
    own = frame.f_locals if parameters else {}
    texts = [f"{name}={text_of(own[name])}" for name in parameters if name in own]
    return ", ".join(texts).replace("=≈", "≈")
