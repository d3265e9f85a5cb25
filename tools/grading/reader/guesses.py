"""Finds where a typed guess is compared with the secret."""

from __future__ import annotations

import ast

from .origins import Origins
from .program import last_name
from .values import Values, of_kind

# These give a place in the word, which may be wanted only for drawing there.
PLACES = {"find", "rfind", "index", "rindex"}
SEARCHES = PLACES | set("count issubset issuperset isdisjoint intersection difference".split())


def sides_of(origins: Origins, node: ast.AST) -> tuple[ast.expr, ast.expr] | None:
    """The two things that an expression compares, unless one is written out in the source."""
    if isinstance(node, ast.Compare):
        sides = node.left, node.comparators[0]
    elif isinstance(node, ast.BinOp) and isinstance(node.op, (ast.BitAnd, ast.Sub)):
        sides = node.left, node.right
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
        if node.func.attr not in SEARCHES or of_kind(origins.of(node.func), "function"):
            return None
        sides = node.func.value, node.args[0]
    else:
        return None
    return None if any(isinstance(it, ast.Constant) for it in sides) else sides


def secret_in(origins: Origins, node: ast.AST) -> Values:
    """The origins of the secret, if this surely compares a guess with it.

    The secret is text that was read, chosen, or typed at another prompt than the guess.
    """
    sides = sides_of(origins, node)
    if sides:
        left, right = map(origins.behind, sides)
        for guess, secret in [(left, right), (right, left)]:
            typed = {it for it in guess if it.kind == "typed"}
            if typed and secret and not typed & secret:
                return secret
    return set()


def may_judge(origins: Origins, node: ast.AST) -> bool:
    """Whether this may compare a guess with the secret, though they can't both be followed here."""
    sides = sides_of(origins, node)
    if not sides:
        return False
    is_in = isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn))
    return is_in or isinstance(node, ast.Call) or bool(origins.behind(*sides))


def is_place(node: ast.AST) -> bool:
    """Whether this is a call such as `word.find(guess)`."""
    return isinstance(node, ast.Call) and last_name(node.func) in PLACES
