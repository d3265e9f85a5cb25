"""A sign that a function itself draws or plays, in the form that Rust reads."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Evidence(NamedTuple):
    """One place where a function draws or plays. It is certain only if it can't mislead."""

    line: int
    what: str
    is_certain: bool
    is_slight: bool = False  # It only sets up a turtle, or only works out an answer.


def best(signs: Iterable[Evidence]) -> Evidence | None:
    """The first of the strongest signs."""
    return min(signs, key=lambda it: (not it.is_certain, it.is_slight, it.line), default=None)
