"""Works out what each expression may be: a turtle, a file, one of the student's functions...

The order of statements is ignored. A variable may hold anything that is ever assigned to it.
"""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from .program import Program, Scope, last_name

# These limits keep the time linear, whatever the source.
MOST_VALUES = 64
MOST_KEYS = 3
MOST_RELATIVES = 32

PEN_MAKERS = set(
    "Turtle RawTurtle Pen RawPen Screen TurtleScreen getscreen getturtle getpen clone".split()
)
OPENERS = {"open", "io.open", "codecs.open"}
COPIERS = set("list tuple set sorted reversed iter contextlib.closing functools.partial".split())
# The kinds of value that say where some text came from.
ORIGINS = {"typed", "read", "chosen"}
FILE_NAME = re.compile(r"[^\n]{0,200}\.\w{2,4}")


class Value(NamedTuple):
    """One thing that an expression may be, or may contain."""

    kind: str
    about: Any = None  # its scope, its node or its dotted name, as suits the kind
    keys: tuple[Hashable, ...] = ()  # where it is inside containers. None is any place.


Values = set[Value]
PEN = Value("pen")  # a turtle or a screen
PLAIN = Value("plain")  # a number, string or container
UNKNOWN = Value("unknown")


def inside(values: Iterable[Value], key: Hashable = None) -> Values:
    """A container that holds these values."""
    kept = (value for value in values if len(value.keys) < MOST_KEYS and value != PLAIN)
    return {PLAIN} | {value._replace(keys=(key, *value.keys)) for value in kept}


def items(values: Values, key: Hashable = None) -> Values:
    """What these containers hold at a key."""
    held = (each for each in values if each.keys and (key is None or each.keys[0] in (key, None)))
    found = {value._replace(keys=value.keys[1:]) for value in held} or {UNKNOWN for _ in values}
    # A letter of a word, or a line of a file, comes from where the whole did.
    return found | {value for value in values if value.kind in ORIGINS and not value.keys}


def of_kind(values: Values, *kinds: str) -> list[Any]:
    """What the values of some kinds are about, leaving out those in containers."""
    return [value.about for value in values if value.kind in kinds and not value.keys]


def key_of(node: ast.AST | None) -> Hashable:
    """A literal key or index, or None."""
    return node.value if isinstance(node, ast.Constant) else None


class Knowledge:
    """What is known so far about each variable, and so about each expression."""

    def __init__(self, program: Program, pen_methods: set[str]) -> None:
        self.program = program
        self.pen_methods = pen_methods
        self.cells: dict[tuple[Scope, str], Values] = {}
        self.stars: dict[Scope, Values] = {}  # the modules that a module takes every name from
        self.bases: dict[Scope, Values] = {}
        self.subclasses: dict[Scope, list[Scope]] = {}
        self.cache: dict[ast.AST, Values] = {}
        self.has_grown = False

    def learn(self, scope: Scope, name: str, values: Values) -> None:
        """Adds to what a variable may hold."""
        cell = self.cells.setdefault((scope, name), set())
        if len(cell) < MOST_VALUES and not values <= cell:
            cell |= values
            self.has_grown = True

    def held(self, scope: Scope, name: str) -> Values:
        return self.cells.get((scope, name), set())

    def home(self, scope: Scope, name: str) -> Scope:
        """The scope that a name belongs to. A method doesn't see its class's names."""
        while name not in scope.names and scope.parent:
            scope = scope.parent
            while scope.kind == "class" and scope.parent:
                scope = scope.parent
        return scope

    def variable(self, scope: Scope, name: str) -> Values:
        """What a bare name may be."""
        home = self.home(scope, name)
        if name in home.names:
            return self.held(home, name)
        builtin = {Value("library", name)} if hasattr(builtins, name) else set()
        return self.exported(home, name) or builtin

    def exported(self, module: Scope, name: str) -> Values:
        """What a module's name may be, following its star imports."""
        modules = [module]
        for each in modules:
            if (each, name) in self.cells:
                return self.held(each, name)
            starred = of_kind(self.stars.get(each, set()), "module")
            if len(modules) < MOST_RELATIVES:
                modules += [one for one in starred if one not in modules]
        stars = (star for each in modules for star in self.stars.get(each, set()))
        libraries = {star.about for star in stars if star.kind == "library"}
        known = {
            "turtle": self.pen_methods | PEN_MAKERS if "turtle" in libraries else set(),
            "random": {"choice", "randint", "randrange", "sample", "choices"},
            "pathlib": {"Path"},
        }
        return {Value("library", f"{it}.{name}") for it in libraries if name in known.get(it, ())}

    def lineage(self, start: Scope) -> list[Scope]:
        """A class, and then the student's classes that it inherits from."""
        classes = [start]
        for each in classes:
            bases = of_kind(self.bases.get(each, set()), "class")
            if len(classes) < MOST_RELATIVES:
                classes += [base for base in bases if base not in classes]
        return classes

    def is_pen_class(self, start: Scope) -> bool:
        bases = (self.bases.get(each, set()) for each in self.lineage(start))
        return any(name.startswith("turtle.") for it in bases for name in of_kind(it, "library"))

    def member(self, classes: list[Scope], name: str) -> Values:
        """A field or method, from the first class that has it."""
        found = next((self.held(each, name) for each in classes if self.held(each, name)), set())
        getters = [it for it in of_kind(found, "function") if is_property(it)]
        if not found and classes and name in self.pen_methods and self.is_pen_class(classes[0]):
            return {Value("library", f"turtle.{name}")}
        return found.union(*(self.held(getter, "return") for getter in getters))

    def attribute(self, owner: Value, name: str) -> Values:
        """What `owner.name` may be."""
        if owner.keys or owner.kind in ("plain", "text", "file", *ORIGINS):
            return set()
        if owner.kind == "pen":
            return {PEN} if name == "screen" else {Value("library", f"turtle.{name}")}
        if owner.kind == "library":
            module = self.program.by_import.get(f"{owner.about}.{name}")
            dotted = f"{owner.about}.{name}"[:100]
            return {Value("module", module) if module else Value("library", dotted)}
        if owner.kind == "module":
            inner = self.program.by_import.get(f"{owner.about.name}.{name}")
            return {Value("module", inner)} if inner else self.exported(owner.about, name)
        if owner.kind in ("class", "instance"):
            return self.member(self.lineage(owner.about), name)
        if owner.kind == "super":
            return self.member(self.lineage(owner.about)[1:], name) or self.inherited(owner, name)
        return {UNKNOWN}

    def inherited(self, owner: Value, name: str) -> Values:
        """What `super().name` is, when none of the student's classes has it."""
        return {Value("library", f"turtle.{name}") if self.is_pen_class(owner.about) else UNKNOWN}

    def of(self, node: ast.AST) -> Values:
        """What an expression may be."""
        if node not in self.cache:
            self.cache[node] = self.evaluate(node)
        return self.cache[node]

    def any_of(self, nodes: Iterable[ast.AST]) -> Values:
        return {value for node in nodes for value in self.of(node)}

    def libraries(self, node: ast.AST) -> list[str]:
        """The dotted names of the library's things that an expression may be."""
        return of_kind(self.of(node), "library")

    def evaluate(self, node: ast.AST) -> Values:
        if isinstance(node, ast.Name):
            return self.variable(self.program.scope_of[node], node.id)
        if isinstance(node, ast.Attribute):
            return {it for owner in self.of(node.value) for it in self.attribute(owner, node.attr)}
        if isinstance(node, ast.Call):
            return self.result(node)
        if isinstance(node, ast.Constant):
            is_name = isinstance(node.value, str) and FILE_NAME.fullmatch(node.value)
            return (
                set() if node.value is None else {Value("text", node.value) if is_name else PLAIN}
            )
        if isinstance(node, ast.Subscript):
            whole = self.of(node.value)
            return whole if isinstance(node.slice, ast.Slice) else items(whole, key_of(node.slice))
        if isinstance(node, ast.IfExp):
            return self.any_of([node.body, node.orelse])
        if isinstance(node, ast.BoolOp):
            return self.any_of(node.values)
        if isinstance(node, ast.BinOp):
            return self.any_of([node.left, node.right])
        if isinstance(node, (ast.NamedExpr, ast.Await)):
            return self.of(node.value)
        return {Value("mentions", node)} if isinstance(node, ast.Lambda) else self.container(node)

    def container(self, node: ast.AST) -> Values:
        """What a list, tuple, set or dictionary holds."""
        places: list[tuple[Hashable, ast.AST]] = []
        if isinstance(node, ast.Tuple):
            places = list(enumerate(node.elts))
        elif isinstance(node, (ast.List, ast.Set)):
            places = [(None, element) for element in node.elts]
        elif isinstance(node, ast.Dict):
            places = [(key_of(key), value) for key, value in zip(node.keys, node.values)]
        elif isinstance(node, (ast.ListComp, ast.SetComp, ast.GeneratorExp)):
            places = [(None, node.elt)]
        elif isinstance(node, ast.DictComp):
            places = [(None, node.value)]
        is_small = len(places) <= MOST_VALUES // 4
        held = (inside(self.of(part), key if is_small else None) for key, part in places)
        found = {PLAIN}.union(*held)
        if len(found) > MOST_VALUES:
            # Too many to follow, but whatever it mentions is still used when it is.
            return inside({UNKNOWN, Value("mentions", node)})
        return found

    def result(self, call: ast.Call) -> Values:
        """What a call may return."""
        callees = self.of(call.func)
        found = {Value("instance", made) for made in of_kind(callees, "class")}
        for function in of_kind(callees, "function"):
            found |= self.held(function, "return")
        for name in of_kind(callees, "library"):
            found |= self.library_result(name, call)
        if self.is_open(call):
            return {Value("file", call)}
        if not of_kind(callees, "class", "function", "library"):
            found |= self.method_result(call)
        return found

    def method_result(self, call: ast.Call) -> Values:
        """What a method of a container may return."""
        if not isinstance(call.func, ast.Attribute):
            return set()
        whole, method = self.of(call.func.value), call.func.attr
        if method in ("get", "pop", "setdefault"):
            return items(whole, key_of(call.args[0]) if call.args else None)
        if method == "items":
            return inside(inside(items(whole), 1))
        return whole if method in ("copy", "values") else {UNKNOWN for _ in whole}

    def library_result(self, name: str, call: ast.Call) -> Values:
        """What one of Python's own functions may return."""
        first = self.any_of(call.args[:1])
        if name.startswith("turtle."):
            ending = name.split(".")[-1]
            return (
                inside({PEN}) if ending == "turtles" else {PEN if ending in PEN_MAKERS else PLAIN}
            )
        if name in COPIERS:
            return first or {PLAIN}
        if name in ("next", "random.choice"):
            return items(first)
        if name == "dict" and call.keywords:
            return {it for one in call.keywords for it in inside(self.of(one.value), one.arg)}
        if name in ("enumerate", "zip"):
            columns = enumerate(call.args[:1], 1) if name == "enumerate" else enumerate(call.args)
            return inside(it for at, each in columns for it in inside(items(self.of(each)), at))
        return self.lookup_result(name, call)

    def lookup_result(self, name: str, call: ast.Call) -> Values:
        """What a function that finds a class, an attribute, a module or a path may return."""
        first = self.any_of(call.args[:1])
        if name == "super":
            return {Value("super", it) for it in [self.program.scope_of[call].owner] if it}
        if name == "getattr" and len(call.args) > 1 and key_of(call.args[1]):
            return {it for one in first for it in self.attribute(one, str(key_of(call.args[1])))}
        if name in ("importlib.import_module", "__import__") and call.args:
            module = self.program.by_import.get(str(key_of(call.args[0])))
            return {Value("module", module) if module else UNKNOWN}
        if name in ("pathlib.Path", "os.path.join"):
            return {UNKNOWN} | {it for it in self.any_of(call.args) if it.kind == "text"}
        return {PLAIN if name in ("dict", "str", "int", "len", "input") else UNKNOWN}

    def is_open(self, call: ast.Call) -> bool:
        """Whether a call opens a file and returns it."""
        if OPENERS.intersection(self.libraries(call.func)):
            return True
        if not isinstance(call.func, ast.Attribute) or last_name(call.func) != "open":
            return False
        return bool(of_kind(self.of(call.func.value), "text"))


def is_property(function: Scope) -> bool:
    return function.has_decorator("property", "cached_property", "setter", "deleter")
