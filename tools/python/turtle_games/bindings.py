"""The canvas's bind: Tk's patterns for keys and the mouse, and the events that handlers get."""

from __future__ import annotations

from turtle_games.errors import needs_tk
from turtle_games.link import CANVAS, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Handler = Callable[[Any], object]

BUTTONS = ("1", "2", "3")
SHORT_NAMES = {"KeyPress": "Key", "ButtonPress": "Button"}
KINDS = ("Key", "KeyRelease", "Button", "ButtonRelease", "Motion")
# Tk's other events. Without this list, each would be taken for a key with a wrong name.
OTHER_KINDS = frozenset(
    "Activate Configure Deactivate Destroy Enter Expose FocusIn FocusOut Leave Map MouseWheel "
    "Unmap Visibility".split()
)

# The handlers for each kind of event, with its key or button, or with "" for any.
bound: dict[tuple[str, str], list[Handler]] = {}


class Event:
    """What a handler is given. As in Tk, x and y are pixels from the window's top left corner."""

    def __init__(self, **facts: Any) -> None:
        vars(self).update(facts)

    def __getattr__(self, name: str) -> Any:
        raise needs_tk(f"This event's {name}")


def read_pattern(sequence: str) -> tuple[str, str]:
    """Give the kind and the detail of a pattern such as "<KeyRelease-Up>" or "<B1-Motion>"."""
    if len(sequence) == 1:
        return "Key", sequence
    words = sequence.removeprefix("<").removeprefix("Any-").removesuffix(">").split("-")
    first, *rest = [SHORT_NAMES.get(word, word) for word in words]
    if rest == ["Motion"] and first.removeprefix("Button").removeprefix("B") in BUTTONS:
        return "Motion", first[-1]
    if not rest and first not in KINDS and first not in OTHER_KINDS and first[:1] != "<":
        return ("Button" if first.isdigit() else "Key"), first
    if first in KINDS and len(rest) <= 1:
        return first, "".join(rest)
    raise needs_tk(f"The event {sequence}")


def bind(sequence: str, function: Handler | None, add: Any, widget: Any) -> None:
    """Give a pattern a handler, or with None take its handlers away."""
    pattern = read_pattern(sequence)
    attach(pattern, function, bool(add), widget)
    kept = bound.get(pattern, []) if add else []
    bound[pattern] = [*kept, function] if function else kept


def bind_again(widget: Any) -> None:
    """Bring back the handlers that clearing the screen took, and that Tk would have kept."""
    for (kind, detail), functions in bound.items():
        if kind == "Button" or (kind, detail) == ("Key", ""):
            functions.clear()
        for function in functions:
            attach((kind, detail), function, True, widget)


def attach(pattern: tuple[str, str], function: Handler | None, add: bool, widget: Any) -> None:
    kind, detail = pattern
    if kind.startswith("Key"):
        handler = link.bind(function and key_handler(function, widget))
        link.call("bind_key", CANVAS, (handler, kind == "KeyRelease", add, detail or None))
        return
    if detail not in ("", *BUTTONS):
        raise needs_tk(f"The mouse's button {detail}")
    for button in [detail] if detail or kind == "Motion" else BUTTONS:
        handler = link.bind(function and mouse_handler(function, widget, button))
        link.call("bind_mouse", CANVAS, (handler, f"{kind}-{button}".rstrip("-"), add))


def key_handler(function: Handler, widget: Any) -> Callable[[str, str], object]:
    return lambda name, typed: function(Event(keysym=name, char=typed, widget=widget))


def mouse_handler(function: Handler, widget: Any, button: str) -> Callable[[float, float], object]:
    def handle(x: float, y: float) -> object:
        left, top, xscale, yscale = link.call_alone("view", CANVAS)
        place = {"x": round(x * xscale - left), "y": round(-y * yscale - top)}
        return function(Event(**place, num=int(button) if button else "??", widget=widget))

    return handle
