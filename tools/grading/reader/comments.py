"""Decides whether a function has a comment."""

from __future__ import annotations

import ast

from .program import Program, Scope, text_of


def has_comment(program: Program, function: Scope) -> bool:
    """Whether there is a docstring, or a comment in it or above it or an enclosing function."""
    node, source = function.node, function.source
    assert isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    first = min(each.lineno for each in [node, *node.decorator_list])
    inside = range(first, (node.end_lineno or first) + 1)
    if text_of(node.body) or any(line in source.comments for line in inside):
        return True
    if has_comment_above(program, function, first):
        return True
    outer = function.parent
    return outer is not None and outer.kind == "function" and has_comment(program, outer)


def has_comment_above(program: Program, function: Scope, first: int) -> bool:
    """Whether a comment, or a string used as one, ends at most one blank line above."""
    lines = function.source.lines
    above = first - 1 if first < 2 or lines[first - 2].strip() else first - 2
    if above < 1:
        return False
    text, own = lines[above - 1], lines[first - 1]
    if above in function.source.comments:
        # One that is indented further belongs to the function before.
        return text.lstrip().startswith("#") and indent(text) <= indent(own)
    return (function.source.path, above) in program.loose_strings


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())
