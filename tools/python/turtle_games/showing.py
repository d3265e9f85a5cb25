"""Puts a program's values into a few characters each, without running any of its code.

Only Python's own types are looked into. A class of the program's could run anything when it is
asked for its text, its length or even its hash.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import islice

from turtle_games.values import Vec2D

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# In characters. A longer text, or list, ends with an ellipsis.
LONGEST_TEXT = 24
LONGEST_LIST = 36
MOST_ITEMS = 8
DEEPEST_NESTING = 2
# A whole number with more bits than this has too many digits to show.
MOST_BITS = 64
DIGITS_IN_A_BIT = 0.30103
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", Vec2D: "()", set: "{}", dict: "{}"}

name_of_type = vars(type)["__name__"].__get__


def kind_of(value: Any) -> type:
    """A value's type, unless a metaclass could run code when that is looked up in a dictionary."""
    kind = type(value)
    return kind if type(kind) is type else Hidden


class Hidden:
    """Stands for any type that has a metaclass."""


def text_of_int(number: int) -> str:
    bits = number.bit_length()
    return repr(number) if bits <= MOST_BITS else f"<about {bits * DIGITS_IN_A_BIT:.0f} digits>"


def text_of_float(number: float) -> str:
    # The two zeros are equal, so a cache would take one for the other.
    return in_five_digits(number) if number else repr(number)


# An argument is shown again as a variable, and this is the slowest part of a call.
@lru_cache(maxsize=256)
def in_five_digits(number: float) -> str:
    """Round a number that is long. If that loses anything, say so: 0.1 + 0.2 is not 0.3."""
    exact = repr(number)
    short = float(f"{number:.5g}")
    return exact if len(exact) <= 7 or short == number else f"≈{short!r}"


def text_of_str(text: str) -> str:
    return repr(text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…")


# The values that can't change, by their types.
ATOMS: dict[type, Callable[[Any], str]] = {
    int: text_of_int,
    float: text_of_float,
    str: text_of_str,
    bool: repr,
    complex: "{:.4g}".format,
    type(None): repr,
}


def text_of(value: Any, depth: int = 0) -> str:
    """Show any value. One that is not simple is shown by its type, as in <Turtle>."""
    kind = kind_of(value)
    if kind in ATOMS:
        return ATOMS[kind](value)
    if kind not in BRACKETS:
        return f"<{name_of_type(type(value))}>"
    if type(value) is set and not value:
        return "set()"
    opening, closing = BRACKETS[kind][0], BRACKETS[kind][1]
    return opening + text_of_items(value, depth + 1) + closing


def text_of_items(items: Any, depth: int) -> str:
    is_dict = type(items) is dict
    # They are copied in one go, since another thread may be changing them.
    first = list(islice(items.items() if is_dict else items, MOST_ITEMS))
    texts: list[str] = []
    length = 0
    for item in first if depth <= DEEPEST_NESTING else ():
        parts = item if is_dict else (item,)
        texts.append(": ".join([text_of(part, depth) for part in parts]))
        length += len(texts[-1]) + 2
        if length > LONGEST_LIST:
            break
    if len(texts) < len(items):
        texts.append("…" if depth > 1 else f"… {len(items) - len(texts)} more")
    is_lone = type(items) is tuple and len(items) == 1
    return ", ".join(texts) + ("," if is_lone else "")


# How to show each type whose variables are listed: the atoms, and lists and the like.
SIMPLE = {**ATOMS, **dict.fromkeys(BRACKETS, text_of)}
