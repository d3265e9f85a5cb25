"""Lists what a function stores and returns."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from .program import Scope, last_name
from .values import Knowledge, key_of, of_kind

MUTATORS = {"append", "add", "insert", "extend", "remove", "discard", "pop"}


class Change(NamedTuple):
    """One value that is stored, or returned."""

    statement: ast.stmt
    target: ast.expr | None  # None if the value is returned
    value: ast.expr
    is_in_place: bool = False  # Whether a list or a set is changed, and no name is given a value.

    @property
    def variable(self) -> str:
        """The variable that is changed: `a` for `a`, `a.b` and `a[0]`."""
        node = self.target
        while isinstance(node, (ast.Attribute, ast.Subscript)):
            node = node.value
        return node.id if isinstance(node, ast.Name) else ""

    @property
    def is_count(self) -> bool:
        """Whether it adds or takes away one."""
        if isinstance(self.statement, ast.AugAssign):
            return key_of(self.value) == 1
        if not isinstance(self.value, ast.BinOp) or key_of(self.value.right) != 1:
            return False
        return self.target is None or last_name(self.target) == last_name(self.value.left)

    def is_lasting(self, function: Scope) -> bool:
        """Whether what is stored is still there when the function has ended."""
        if self.target is None:
            return False
        if self.variable not in function.names:
            return True
        is_given = any(it.arg == self.variable for it in function.parameters)
        return is_given and (self.is_in_place or not isinstance(self.target, ast.Name))


def changes_in(known: Knowledge, function: Scope) -> Iterator[Change]:
    """Each change, in the order of the source."""
    for node in function.each(ast.stmt):
        if isinstance(node, ast.Assign):
            yield from (Change(node, it, node.value) for one in node.targets for it in parts(one))
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)) and node.value:
            yield Change(node, node.target, node.value)
        elif isinstance(node, ast.Return) and node.value:
            yield from (Change(node, None, it) for it in parts(node.value) if not is_none(it))
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            method, arguments = node.value.func, node.value.args
            if isinstance(method, ast.Attribute) and method.attr in MUTATORS:
                if not of_kind(known.of(method), "function"):
                    yield Change(node, method.value, [node.value, *arguments][-1], True)


def parts(node: ast.expr) -> list[ast.expr]:
    """The elements of a tuple, or else the expression itself."""
    return node.elts if isinstance(node, ast.Tuple) else [node]


def is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None
