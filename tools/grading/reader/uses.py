"""Finds which functions each scope calls or passes on."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .program import Scope
from .values import UNKNOWN, Knowledge, Values, is_property, key_of, of_kind

# Every function may use every other, so without a limit the time could be the square of the size.
MOST_USES_PER_NODE = 10
MOST_USES_BESIDES = 50_000
CONSTRUCTORS = ("__new__", "__init__", "__post_init__")

Finder = Callable[[ast.AST], Iterator[Scope]]


class TooManyUses(Exception):
    """There are far more uses than any game has."""


class Use(NamedTuple):
    """One mention of a function."""

    function: Scope
    node: ast.AST
    is_certain: bool  # False if only a name says so


class Uses:
    """The uses of every scope."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.members: dict[Scope, list[Scope]] = defaultdict(list)
        self.unnamed: dict[Scope, list[Scope]] = defaultdict(list)  # called by Python itself
        self.mentions: dict[tuple[ast.AST, Finder], set[Scope]] = {}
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
                found = [Use(function, node, True) for function in self.meant(node)]
                found += [Use(function, node, False) for function in self.guessed(node)]
                self.allowance -= len(found)
                if self.allowance < 0:
                    raise TooManyUses
                yield from found

    def values(self, node: ast.AST) -> Values:
        """What a name that is read, or a call of `getattr`, may stand for."""
        is_name = isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load)
        return self.known.of(node) if is_name or self.is_getattr(node) else set()

    def is_getattr(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and "getattr" in self.known.libraries(node.func)

    def meant(self, node: ast.AST) -> Iterator[Scope]:
        """The functions that one node is known to stand for, and a class's constructors."""
        for value in self.values(node):
            if value.kind == "function":
                yield value.about
            elif value.kind == "class":
                yield from (it for it in self.behind(value.about) if it.name in CONSTRUCTORS)
            elif value.kind == "mentions":
                yield from self.within(value.about, self.meant)

    def guessed(self, node: ast.AST) -> Iterator[Scope]:
        """The functions that one node may lead to, going only by names."""
        for value in self.values(node):
            if value.kind == "class":
                yield from self.behind(value.about)
            elif value.kind == "mentions":
                yield from self.within(value.about, self.guessed)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield from self.methods(node.value, node.attr)
        elif isinstance(node, ast.Call) and self.is_getattr(node):
            yield from self.looked_up(node)

    def behind(self, a_class: Scope) -> Iterator[Scope]:
        """The methods of a class that Python itself calls, such as `__str__`."""
        return (it for each in self.known.lineage(a_class) for it in self.unnamed[each])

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
            return self.methods(call.args[0], str(name))
        owners = of_kind(self.known.of(call.args[0]), "module", "instance", "class")
        return [function for owner in owners for function in self.members[owner]]

    def within(self, node: ast.AST, find: Finder) -> set[Scope]:
        """The functions that a lambda or a large table mentions."""
        if (node, find) not in self.mentions:
            self.mentions[node, find] = set()  # It may mention itself.
            self.mentions[node, find] = {it for one in ast.walk(node) for it in find(one)}
        return self.mentions[node, find]
