"""One call of a function of the program's own: its arguments, and changes to its variables."""

from __future__ import annotations

import os
from dis import get_instructions

from turtle_games.showing import ATOMS, SIMPLE, text_of
from turtle_games.turtles import Turtle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

# Flags of compiled code.
IS_FUNCTION = 0x01
HAS_STAR = 0x04
HAS_TWO_STARS = 0x08
# Before Python 3.13, looking at a function's variables changes the dictionary that these use.
USES_OWN_NAMES = frozenset({"locals", "vars", "exec", "eval"})
# Holding on to a value of these types can't put off anything that happens when it is dropped.
HARMLESS_TO_HOLD = frozenset(
    [*ATOMS, *map(id, (object, type, type(os), type(len), type(text_of), Turtle))]
)
MISSING = object()
NOT_HELD = object()


class Outline:
    """What every call of one function has in common."""

    def __init__(self, code: CodeType, module_names: dict[str, Any]) -> None:
        self.path = code.co_filename
        is_file = code.co_name == "<module>"
        self.name = os.path.basename(self.path) if is_file else code.co_name
        # A comprehension is a function to Python, but not to its reader.
        has_a_name = self.name.isidentifier() or self.name == "<lambda>"
        self.is_a_step = has_a_name and bool(code.co_flags & IS_FUNCTION)
        stars = bool(code.co_flags & HAS_STAR) + bool(code.co_flags & HAS_TWO_STARS)
        self.parameters = shown(
            code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + stars]
        )
        self.local_names: list[str] = []
        self.global_names = shown(code.co_names) if is_file else []
        # What Python gives for a file's or a class's variables is no copy, and must be left alone.
        if code.co_flags & IS_FUNCTION:
            self.global_names = simple_globals_in(code, module_names)
            if USES_OWN_NAMES.isdisjoint(code.co_names):
                self.local_names = shown(code.co_varnames + code.co_cellvars + code.co_freevars)


def simple_globals_in(function: CodeType, module_names: dict[str, Any]) -> list[str]:
    """The globals that a function uses. Those that are functions and the like are left out."""
    names = tuple(it.argval for it in get_instructions(function) if it.opname.endswith("_GLOBAL"))
    return [name for name in shown(names) if id(type(module_names.get(name))) in SIMPLE]


def shown(names: tuple[str, ...]) -> list[str]:
    """Leave out the names that Python makes up, such as `.0` and `__doc__`, and any repeats."""
    return [name for name in dict.fromkeys(names) if name.isidentifier() and name[:2] != "__"]


class Call:
    """It is kept as its frame's trace function, so it ends with the frame and holds on to none."""

    __slots__ = ("outline", "caller", "depth", "calling_line", "text", "held", "texts")

    def __init__(self, outline: Outline, frame: FrameType, caller: Call | None, line: int) -> None:
        self.outline = outline
        self.caller = caller
        self.depth: int = caller.depth + 1 if caller else 0
        self.calling_line = line
        self.text = outline.name
        if outline.is_a_step:
            self.text += f"({text_of_arguments(outline.parameters, frame)})"
        self.forget_variables()

    def forget_variables(self) -> None:
        # Each variable's value at the latest look, and its text, by its name.
        self.held: dict[str, Any] = {}
        self.texts: dict[str, str | None] = {}

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        """Python tells a trace function of returns and exceptions, which need nothing done."""

    def changes(self, frame: FrameType, may_tidy: bool) -> list[str | None]:
        """Give the name and the text of each variable that has changed since the latest look."""
        changes: list[str | None] = []
        if self.outline.local_names:
            own = frame.f_locals
            self.add_changes(changes, self.outline.local_names, own)
            # Before Python 3.13 this is a copy, which would keep dropped values alive.
            if may_tidy and type(own) is dict:
                own.clear()
        if self.outline.global_names:
            self.add_changes(changes, self.outline.global_names, frame.f_globals)
        return changes

    def add_changes(self, changes: list[str | None], names: list[str], values: Any) -> None:
        held = self.held
        for name in names:
            value = values.get(name, MISSING)
            if value is not held.get(name, MISSING):
                kind = id(type(value))
                held[name] = value if kind in HARMLESS_TO_HOLD else NOT_HELD
                text = SIMPLE[kind](value) if kind in SIMPLE else None
                if text != self.texts.get(name):
                    self.texts[name] = text
                    changes += (name, text)


def text_of_arguments(parameters: list[str], frame: FrameType) -> str:
    """Such as `length=40, depth=2`. A value that has been rounded brings its own sign."""
    own = frame.f_locals if parameters else {}
    texts = [f"{name}={text_of(own[name])}" for name in parameters if name in own]
    return ", ".join(texts).replace("=≈", "≈")
