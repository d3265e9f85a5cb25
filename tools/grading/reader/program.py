"""Indexes a submission: its scopes, and where each node of its trees is."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TypeVar

from .parsing import Source, Unreadable, parse

Node = TypeVar("Node", bound=ast.AST)
DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)
PROMPT = re.compile(r"^[ \t]*(?:>>>|\.\.\.) (.*)$", re.MULTILINE)


@dataclass(eq=False)
class Scope:
    """A module, class, function or doctest."""

    kind: str
    name: str
    node: ast.AST
    source: Source
    parent: Scope | None = None
    nodes: list[ast.AST] = field(default_factory=list)  # its own, without those of inner scopes
    names: set[str] = field(default_factory=set)  # those that it binds
    outer_names: set[str] = field(default_factory=set)  # declared global or nonlocal
    is_test: bool = False

    @property
    def module(self) -> Scope:
        return self.parent.module if self.parent else self

    @property
    def owner(self) -> Scope | None:
        """The class of a method."""
        return self.parent if self.parent and self.parent.kind == "class" else None

    @property
    def full_name(self) -> str:
        """The name with its class, as in `Game.guess`."""
        return f"{self.owner.name}.{self.name}" if self.owner else self.name

    @property
    def parameters(self) -> list[ast.arg]:
        if not isinstance(self.node, DEFS):
            return []
        return self.node.args.posonlyargs + self.node.args.args + self.node.args.kwonlyargs

    @property
    def decorators(self) -> list[ast.expr]:
        return self.node.decorator_list if isinstance(self.node, DEFS) else []

    def has_decorator(self, *names: str) -> bool:
        return any(last_name(decorator) in names for decorator in self.decorators)

    def each(self, kind: type[Node]) -> Iterator[Node]:
        """Its own nodes of one kind, in the order of the source."""
        return (node for node in self.nodes if isinstance(node, kind))


class Program:
    """All the parsed files of one submission."""

    def __init__(self, sources: list[Source], deepest: int) -> None:
        self.scopes: list[Scope] = []
        self.parents: dict[ast.AST, ast.AST] = {}
        self.scope_of: dict[ast.AST, Scope] = {}
        self.opened_by: dict[ast.AST, Scope] = {}
        self.by_import: dict[str, Scope] = {}
        self.loose_strings: set[tuple[str, int | None]] = set()  # the file and last line of each
        self.modules = [self.add_module(source) for source in sources]
        self.functions = [scope for scope in self.scopes if scope.kind == "function"]
        self.methods: dict[str, list[Scope]] = defaultdict(list)
        for function in self.functions:
            if function.owner:
                self.methods[function.name].append(function)
        for scope in list(self.scopes):
            self.add_doctests(scope, deepest)

    def add_module(self, source: Source) -> Scope:
        """Indexes a file, under every ending of its dotted path."""
        parts = [part for part in source.path[:-3].split("/") if part != "__init__"] or [""]
        module = Scope("module", parts[-1], source.tree, source)
        for start in range(len(parts)):
            self.by_import.setdefault(".".join(parts[start:]), module)
        self.by_import[".".join(parts)] = module
        self.add(module, source.tree.body)
        return module

    def find_module(self, name: str, importer: Scope) -> Scope | None:
        """The submission's own module of this name, preferring one beside the importer."""
        beside = ".".join([*PurePosixPath(importer.source.path).parent.parts, name])
        return self.by_import.get(beside.strip(".")) or self.by_import.get(name)

    def add(self, scope: Scope, body: list[ast.stmt]) -> None:
        """Indexes a scope. This loops, because a long `elif` chain is too deep to recurse on."""
        self.scopes.append(scope)
        self.opened_by[scope.node] = scope
        waiting: list[tuple[ast.AST, ast.AST]] = [(node, scope.node) for node in reversed(body)]
        while waiting:
            node, parent = waiting.pop()
            self.parents[node] = parent
            self.scope_of[node] = scope
            scope.nodes.append(node)
            self.declare(node, scope)
            waiting.extend((child, node) for child in reversed(children_in_scope(node)))
        scope.names.update(parameter.arg for parameter in scope.parameters)
        if scope.parent:
            scope.names -= scope.outer_names

    def declare(self, node: ast.AST, scope: Scope) -> None:
        """Notes the names that a node binds, and any scope that it opens."""
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            scope.names.add(node.id)
        elif isinstance(node, ast.Expr) and literal(node.value) and len(scope.nodes) > 1:
            if scope.kind != "function":
                self.loose_strings.add((scope.source.path, node.end_lineno))
        elif isinstance(node, ast.alias):
            scope.names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.outer_names.update(node.names)
            if isinstance(node, ast.Global):
                scope.module.names.update(node.names)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            scope.names.add(node.name)
            kind = "class" if isinstance(node, ast.ClassDef) else "function"
            self.add(Scope(kind, node.name, node, scope.source, scope), node.body)

    def add_doctests(self, scope: Scope, deepest: int) -> None:
        """Indexes the examples in a docstring, as part of the test suite."""
        text = docstring(scope)
        if ">>>" in text:
            with suppress(Unreadable):
                tree = parse("", "\n".join(PROMPT.findall(text)), deepest).tree
                examples = Scope("doctest", "", tree, scope.source, scope.module, is_test=True)
                self.add(examples, tree.body)

    def ancestors(self, node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Each node around this one in its scope, with the child that leads there."""
        top = self.scope_of[node].node
        for _ in range(300):  # Only an `elif` chain is longer, and it would cost its square.
            if node is top:
                return
            yield self.parents[node], node
            node = self.parents[node]


def children_in_scope(node: ast.AST) -> list[ast.AST]:
    """A node's children, without the body of a function or class."""
    if isinstance(node, DEFS):
        return [*node.decorator_list, node.args]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases]
    return [each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr_context)]


def docstring(scope: Scope) -> str:
    """A scope's docstring, or an empty string."""
    return text_of(getattr(scope.node, "body", [])[:1])


def text_of(statements: list[ast.stmt]) -> str:
    """The text of those statements that are only a string."""
    values = (each.value for each in statements if isinstance(each, ast.Expr))
    return " ".join(literal(value) for value in values).strip()


def literal(node: ast.AST) -> str:
    """The text of a string literal, or an empty string."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def last_name(node: ast.AST) -> str:
    """The name that an expression ends in: `b` for `a.b`, `a["b"]` and `b[0]`."""
    if isinstance(node, ast.Subscript):
        return literal(node.slice) or last_name(node.value)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""
