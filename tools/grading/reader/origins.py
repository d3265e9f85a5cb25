"""Follows where text comes from: the keyboard, a file or a random choice. Names play no part."""

from __future__ import annotations

import ast

from .files import opens_file
from .program import last_name
from .values import MOST_VALUES, ORIGINS, Knowledge, Value, Values, of_kind

ASKING = {"textinput", "numinput"}
READERS = {"input", "getpass.getpass", "sys.stdin.readline", "sys.stdin.read"}
CHOOSERS = {"random.choice", "random.choices", "random.sample", "secrets.choice"}
DICE = {"random.randint", "random.randrange"}
# These give back the text that they are called on or are given, in another form.
TEXT_METHODS = set(
    """lower upper casefold title capitalize strip lstrip rstrip split rsplit splitlines partition
    join replace format decode read readline readlines union""".split()
)
TEXT_FUNCTIONS = set("str frozenset map filter json.load json.loads csv.reader".split())


class Origins(Knowledge):
    """Knowledge in which a value also says where it was typed, read or chosen."""

    def behind(self, *nodes: ast.AST) -> Values:
        """The origins of all the text in some expressions, however deep in containers it is."""
        found = {Value(it.kind, it.about) for it in self.any_of(nodes) if it.kind in ORIGINS}
        # No game has so many, and following them could take the square of the time.
        return found if len(found) <= MOST_VALUES else set()

    def evaluate(self, node: ast.AST) -> Values:
        found = super().evaluate(node)
        if self.pool_of(node):
            return found | {Value("chosen", node)}
        if isinstance(node, ast.JoinedStr):
            fields = (it.value for it in node.values if isinstance(it, ast.FormattedValue))
            return found | self.behind(*fields)
        return found | self.given_by(node) if isinstance(node, ast.Call) else found

    def given_by(self, call: ast.Call) -> Values:
        """The origins that a call of one of Python's own functions starts or passes on."""
        libraries = self.libraries(call.func)
        if reads_input(self, call):
            return {Value("typed", call)}
        if opens_file(self, call):
            return {Value("read", call)}
        if DICE.intersection(libraries):
            return {Value("dice")}
        if TEXT_FUNCTIONS.intersection(libraries):
            return self.behind(*call.args)
        if isinstance(call.func, ast.Attribute) and call.func.attr in TEXT_METHODS:
            if not of_kind(self.of(call.func), "function"):
                return self.behind(call.func.value, *call.args)
        return set()

    def pool_of(self, node: ast.AST) -> ast.expr | None:
        """What an expression picks from at random, if it does."""
        if isinstance(node, ast.Subscript):
            return node.value if Value("dice") in self.of(node.slice) else None
        if not isinstance(node, ast.Call) or not node.args:
            return None
        if isinstance(node.func, ast.Attribute) and node.func.attr == "pop":
            return node.func.value if Value("dice") in self.of(node.args[0]) else None
        return node.args[0] if CHOOSERS.intersection(self.libraries(node.func)) else None


def reads_input(known: Knowledge, call: ast.Call) -> bool:
    """Whether a call asks the player, in the terminal or in one of the screen's dialogs."""
    libraries = known.libraries(call.func)
    names = {last_name(call.func), *(it.split(".")[-1] for it in libraries)}
    is_dialog = bool(names & ASKING) and not of_kind(known.of(call.func), "function")
    return is_dialog or bool(READERS.intersection(libraries))
