"""Finds which functions each scope calls or passes on. If in doubt, one is included."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .program import Scope
from .values import UNKNOWN, Knowledge, is_property, key_of, of_kind

# Every function may use every other, so without a limit the time could be the square of the size.
MOST_USES_PER_NODE = 10
MOST_USES_BESIDES = 50_000


class TooManyUses(Exception):
    """There are far more uses than any game has."""


class Use(NamedTuple):
    """One mention of a function."""

    function: Scope
    node: ast.AST


class Uses:
    """The uses of every scope."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.members: dict[Scope, list[Scope]] = defaultdict(list)
        self.unnamed: dict[Scope, list[Scope]] = defaultdict(list)  # called by Python itself
        self.mentions: dict[ast.AST, set[Scope]] = {}
        for function in known.program.functions:
            self.members[function.parent or function].append(function)
            if function.owner and (function.name.startswith("__") and function.name.endswith("__")):
                self.unnamed[function.owner].append(function)
            elif function.owner and is_property(function):
                self.unnamed[function.owner].append(function)
        self.allowance = MOST_USES_BESIDES + MOST_USES_PER_NODE * len(known.program.parents)
        self.of = {scope: list(self.find(scope)) for scope in known.program.scopes}

    def find(self, scope: Scope) -> Iterator[Use]:
        """A scope's uses, with those of its decorators and defaults."""
        nodes: list[ast.AST] = [*scope.nodes, *scope.decorators]
        if isinstance(scope.node, ast.FunctionDef):
            nodes += scope.node.args.defaults
        for node in nodes:
            if not isinstance(self.known.program.parents[node], ast.arg):  # an annotation
                found = [Use(function, node) for function in self.mentioned(node)]
                self.allowance -= len(found)
                if self.allowance < 0:
                    raise TooManyUses
                yield from found

    def mentioned(self, node: ast.AST) -> Iterator[Scope]:
        """The functions that one node names, or that are in a table that it names."""
        if isinstance(node, ast.Call) and "getattr" in self.known.libraries(node.func):
            yield from self.looked_up(node)
        if not isinstance(node, (ast.Name, ast.Attribute)) or isinstance(node.ctx, ast.Store):
            return
        for value in self.known.of(node):
            if value.kind == "function":
                yield value.about
            elif value.kind == "class":
                yield from (
                    it for one in self.known.lineage(value.about) for it in self.unnamed[one]
                )
            elif value.kind == "mentions":
                yield from self.within(value.about)
        if isinstance(node, ast.Attribute):
            yield from self.methods(node.value, node.attr)

    def methods(self, receiver: ast.AST, name: str) -> Iterable[Scope]:
        """The methods that a receiver's class doesn't settle: overrides, or any of that name."""
        owners = self.known.of(receiver)
        if not owners or UNKNOWN in owners:
            return self.known.program.methods.get(name, [])
        subclasses = (
            it for one in of_kind(owners, "instance") for it in self.known.subclasses.get(one, [])
        )
        return [
            it
            for subclass in subclasses
            for it in of_kind(self.known.held(subclass, name), "function")
        ]

    def looked_up(self, call: ast.Call) -> Iterable[Scope]:
        """What `getattr` may find. With a computed name, that is all that its object has."""
        if len(call.args) < 2:
            return []
        if name := key_of(call.args[1]):
            found = of_kind(self.known.of(call), "function")
            return [*found, *self.methods(call.args[0], str(name))]
        owners = of_kind(self.known.of(call.args[0]), "module", "instance", "class")
        return [function for owner in owners for function in self.members[owner]]

    def within(self, node: ast.AST) -> set[Scope]:
        """The functions that a lambda or a large table mentions."""
        if node not in self.mentions:
            self.mentions[node] = set()  # It may mention itself.
            self.mentions[node] = {it for one in ast.walk(node) for it in self.mentioned(one)}
        return self.mentions[node]
