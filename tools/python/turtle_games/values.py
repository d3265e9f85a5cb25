"""Vectors, and a program's values in the few forms that can be sent."""

from __future__ import annotations

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The types that are sent as they are.
PLAIN = frozenset({type(None), bool, int, float, str})
# No argument of the turtle's is nested deeper than this, and a list can hold itself.
DEEPEST_NESTING = 8
# How many characters of a value are quoted in an error.
LONGEST_DESCRIPTION = 80


class Vec2D(tuple):  # type: ignore[type-arg]
    """A place or a step: a pair that can be added, scaled, turned and measured with abs."""

    __module__ = "turtle"

    def __new__(cls, x: float, y: float) -> Vec2D:
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return self + (-other[0], -other[1])

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __mul__(self, other: Any) -> Any:
        """Scale by a number, or give the dot product with another vector."""
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, (int, float)) else NotImplemented

    def __abs__(self) -> float:
        return math.hypot(self[0], self[1])

    def rotate(self, angle: float) -> Vec2D:
        """Give this vector turned anticlockwise by some degrees."""
        x, y = self
        sine = math.sin(math.radians(angle))
        cosine = math.cos(math.radians(angle))
        return Vec2D(x * cosine - y * sine, y * cosine + x * sine)

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


class Function:
    """Marks an argument as a handler, by the number that it is kept under."""

    def __init__(self, number: int) -> None:
        self.number = number


def to_send(value: Any, depth: int = 0) -> Any:
    """Turn a value into plain ones and tuples. Anything else becomes a list that describes it."""
    if type(value) in PLAIN:
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Function):
        return ["function", value.number]
    if hasattr(value, "_turtle_handle"):
        return ["object", value._turtle_handle.number]
    if is_sequence(value) and depth < DEEPEST_NESTING:
        return tuple([to_send(item, depth + 1) for item in value])
    if hasattr(value, "__float__") and not isinstance(value, complex):
        return int(value) if isinstance(value, int) else float(value)
    return ["other", repr(value)[:LONGEST_DESCRIPTION]]


def is_sequence(value: Any) -> bool:
    """Whether a value has items in order, as a list, a generator or a NumPy array does."""
    has_items = hasattr(value, "__iter__") or hasattr(value, "__getitem__")
    is_single = getattr(value, "ndim", None) == 0
    return has_items and not is_single and not isinstance(value, (bytes, dict, type))


def from_reply(value: Any) -> Any:
    """Turn each list in a reply into the vector that it stands for."""
    if type(value) is list:
        return Vec2D(*value)
    if type(value) is tuple:
        return tuple([from_reply(item) for item in value])
    return value
