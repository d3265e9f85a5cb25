"""Follows values through imports, assignments, calls and returns, until nothing new is learnt."""

from __future__ import annotations

import ast
import re

from .program import DEFS, Scope, last_name
from .values import (
    MOST_RELATIVES,
    PEN,
    UNKNOWN,
    Knowledge,
    Value,
    Values,
    inside,
    items,
    key_of,
    of_kind,
)

# A value moves at least one step in each round. The limit keeps the time linear.
MOST_ROUNDS = 16
PEN_TYPE = re.compile(r"\b(Raw)?Turtle\b|\b(_|Turtle)?Screen\b")
CONTAINER_TYPE = re.compile(r"(\w+\.)?(list|tuple|set|dict|sequence|iterable)\[", re.IGNORECASE)
STEPS = (
    *(ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign, ast.AugAssign, ast.NamedExpr),
    *(ast.For, ast.comprehension, ast.withitem, ast.Return, ast.Yield, ast.Call),
)


def follow(known: Knowledge) -> None:
    """Fills in what every variable may hold."""
    scopes = known.program.scopes
    steps = [(it, node) for it in scopes for node in it.nodes if isinstance(node, STEPS)]
    for _ in range(MOST_ROUNDS):
        known.has_grown = False
        for scope in scopes:
            define(known, scope)
        for scope, node in steps:
            take_step(known, scope, node)
        if not known.has_grown:
            break
        known.cache.clear()
        # Callers may come before or after what they call, so go both ways in turn.
        steps.reverse()
    for scope in known.bases:
        for ancestor in known.lineage(scope)[1:]:
            subclasses = known.subclasses.setdefault(ancestor, [])
            subclasses += [scope] if len(subclasses) < MOST_RELATIVES else []


def define(known: Knowledge, scope: Scope) -> None:
    """Learns what a `def` or `class` line says."""
    if scope.parent and scope.name:
        known.learn(known.home(scope.parent, scope.name), scope.name, {Value(scope.kind, scope)})
    if isinstance(scope.node, ast.ClassDef):
        known.bases[scope] = known.any_of(scope.node.bases)
    if isinstance(scope.node, DEFS):
        arguments = scope.node.args
        positional = arguments.posonlyargs + arguments.args
        for parameter, default in zip(reversed(positional), reversed(arguments.defaults)):
            known.learn(scope, parameter.arg, known.of(default))
        for parameter in scope.parameters:
            known.learn(scope, parameter.arg, annotated(known, parameter.annotation))
        if scope.owner and positional and not scope.has_decorator("staticmethod"):
            kind = "class" if scope.has_decorator("classmethod") else "instance"
            known.learn(scope, positional[0].arg, {Value(kind, scope.owner)})


def annotated(known: Knowledge, annotation: ast.expr | None) -> Values:
    """What an annotation promises."""
    if annotation is None:
        return set()
    classes = of_kind(known.any_of(filter(last_name, ast.walk(annotation))), "class")
    text = ast.unparse(annotation).strip("'")
    found = {Value("instance", each) for each in classes}
    if not found and PEN_TYPE.search(text):
        found = {PEN}
    return inside(found) if CONTAINER_TYPE.match(text) else found


def take_step(known: Knowledge, scope: Scope, node: ast.AST) -> None:
    """Learns from one statement or call."""
    if isinstance(node, ast.Call):
        pass_arguments(known, node)
    elif isinstance(node, ast.Assign):
        for target in node.targets:
            assign(known, target, known.of(node.value))
    elif isinstance(node, ast.AnnAssign):
        value = known.of(node.value) if node.value else set()
        assign(known, node.target, annotated(known, node.annotation) or value)
    elif isinstance(node, (ast.AugAssign, ast.NamedExpr)):
        assign(known, node.target, known.of(node.value))
    elif isinstance(node, (ast.For, ast.comprehension)):
        assign(known, node.target, items(known.of(node.iter)))
    elif isinstance(node, ast.withitem) and node.optional_vars:
        assign(known, node.optional_vars, known.of(node.context_expr))
    elif isinstance(node, ast.Return) and node.value:
        known.learn(scope, "return", known.of(node.value))
    elif isinstance(node, ast.Yield) and node.value:
        # A fixture or context manager hands over the value itself.
        value = known.of(node.value)
        known.learn(scope, "return", value if scope.decorators else inside(value))
    elif isinstance(node, (ast.Import, ast.ImportFrom)):
        for alias in node.names:
            take_import(known, scope, node, alias)


def take_import(known: Knowledge, scope: Scope, node: ast.AST, alias: ast.alias) -> None:
    """Learns one imported name."""

    def module(name: str) -> Value:
        own = known.program.find_module(name, scope)
        return Value("module", own) if own else Value("library", name)

    if not isinstance(node, ast.ImportFrom):
        name = alias.name if alias.asname else alias.name.split(".")[0]
        known.learn(scope, alias.asname or name, {module(name)})
    elif alias.name == "*":
        stars = known.stars.setdefault(scope.module, set())
        if len(stars) < MOST_RELATIVES and module(node.module or "") not in stars:
            stars.add(module(node.module or ""))
            known.has_grown = True
    elif node.module:
        values = known.attribute(module(node.module), alias.name)
        known.learn(scope, alias.asname or alias.name, values)
    else:
        known.learn(scope, alias.asname or alias.name, {module(alias.name)})


def assign(known: Knowledge, target: ast.AST, values: Values) -> None:
    """Learns that a name, field or element may hold these values."""
    scope = known.program.scope_of[target]
    if isinstance(target, ast.Name):
        known.learn(known.home(scope, target.id), target.id, values)
    elif isinstance(target, ast.Attribute):
        for owner in of_kind(known.of(target.value), "instance", "class", "module"):
            # A test's stand-in for a turtle says nothing about the game's own.
            if owner.is_test or not scope.is_test:
                known.learn(owner, target.attr, values)
    elif isinstance(target, ast.Subscript):
        fill(known, target.value, inside(values, key_of(target.slice)))
    elif isinstance(target, (ast.Tuple, ast.List)):
        for place, element in enumerate(target.elts):
            assign(known, element, items(values, place))


def fill(known: Knowledge, container: ast.AST, values: Values) -> None:
    """Learns what is put into a container. A caller that handed it over gets that too."""
    if values and isinstance(container, (ast.Name, ast.Attribute, ast.Subscript)):
        assign(known, container, values)
        if isinstance(container, ast.Name):
            known.learn(known.program.scope_of[container], f"put into {container.id}", values)


def pass_arguments(known: Knowledge, call: ast.Call) -> None:
    """Learns what a call gives to parameters, to a dataclass's fields or to a container."""
    callees = known.of(call.func)
    for function in of_kind(callees, "function"):
        is_on_class = isinstance(call.func, ast.Attribute) and bool(
            of_kind(known.of(call.func.value), "class")
        )
        has_self = function.owner and not function.has_decorator("staticmethod")
        is_bound = function.has_decorator("classmethod") or (has_self and not is_on_class)
        bind(known, call, function, [it.arg for it in function.parameters[bool(is_bound) :]])
    for made in of_kind(callees, "class"):
        makers = of_kind(known.member(known.lineage(made), "__init__"), "function")
        for maker in makers:
            bind(known, call, maker, [it.arg for it in maker.parameters[1:]])
        if not makers:
            fields = (it for it in made.node.body[:MOST_RELATIVES] if isinstance(it, ast.AnnAssign))
            bind(known, call, made, [last_name(each.target) for each in fields])
    if isinstance(call.func, ast.Attribute) and call.func.attr in ("append", "add", "insert"):
        if callees <= {UNKNOWN}:
            fill(known, call.func.value, inside(known.any_of(call.args[-1:])))


def bind(known: Knowledge, call: ast.Call, callee: Scope, names: list[str]) -> None:
    """Gives each argument to its name. A test may pass stand-ins, so its arguments are left out."""
    if known.program.scope_of[call].is_test and not callee.is_test:
        return
    for name, argument in zip(names, call.args):
        if isinstance(argument, ast.Starred):
            break
        known.learn(callee, name, known.of(argument))
        fill(known, argument, known.held(callee, f"put into {name}"))
    for keyword in call.keywords:
        if keyword.arg:
            known.learn(callee, keyword.arg, known.of(keyword.value))
