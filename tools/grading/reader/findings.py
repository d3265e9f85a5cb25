"""Findings, in the form that Rust reads."""

from __future__ import annotations

from typing import NamedTuple

from .program import Scope

LOOK = "look"
NOT_MET = "not-met"
NO_LINE = 0  # The line of a finding that is about no one line.


class Finding(NamedTuple):
    """One fault, or one thing for a person to look at."""

    verdict: str
    file: str
    line: int
    function: str
    reason: str


def finding(verdict: str, scope: Scope, line: int, reason: str) -> Finding:
    """A finding in a function, or in a module."""
    function = scope.full_name if scope.kind == "function" else ""
    return Finding(verdict, scope.source.path, line, function, reason)
