"""Follows the answer to "is the guess in the secret?" through one function."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .changes import Change
from .guesses import is_place
from .origins import Origins
from .program import Scope, last_name
from .values import key_of

# An answer is copied from one variable to the next only a few times.
MOST_COPIES = 3
MOVES = set("goto setpos setposition setx sety teleport forward fd backward bk back".split())


class Judgement(NamedTuple):
    """One comparison of a guess with the secret."""

    line: int
    is_certain: bool


def surest(judgements: Iterable[Judgement | None]) -> Judgement | None:
    """The first certain judgement, or else the first."""
    return min(filter(None, judgements), key=lambda it: (not it.is_certain, it.line), default=None)


class Outcomes:
    """Which of a function's statements and variables depend on a judgement."""

    def __init__(self, origins: Origins, function: Scope, made: dict[ast.AST, Judgement]) -> None:
        self.origins = origins
        self.function = function
        self.made = made
        self.variables: dict[str, Judgement] = {}
        self.answers: set[str] = set()  # the variables that say plainly how the guess went
        self.statements: dict[ast.AST, Judgement] = {}
        moves = (it for it in function.each(ast.Call) if last_name(it.func) in MOVES)
        self.positions = {last_name(it) for move in moves for it in ast.walk(move)} - {""}

    def follow(self, changes: list[Change]) -> None:
        """Passes each judgement on to the variables that are set by it."""
        for _ in range(MOST_COPIES):
            self.mark_statements()
            for change in changes:
                cause = self.cause_of(change)
                if cause and change.target and not change.is_lasting(self.function):
                    earlier = self.variables.get(change.variable)
                    self.variables[change.variable] = surest([cause, earlier]) or cause
                    if self.is_answer(change) and not self.is_position(change):
                        self.answers.add(change.variable)
        self.mark_statements()

    def mark_statements(self) -> None:
        """Finds the statements that run, or don't, because of a judgement."""
        parents = self.origins.program.parents
        tests: dict[ast.AST, Judgement | None] = {}
        exits: dict[ast.AST, Judgement] = {}  # by the function or loop that is left early
        for node in self.function.nodes:
            # An `except` or a `case` is no statement, but holds some.
            if isinstance(node, ast.stmt) or isinstance(getattr(node, "body", None), list):
                parent = parents[node]
                tests[node] = self.within(*conditions(node))
                around = [self.statements.get(parent), tests.get(parent), exits.get(parent)]
                cause = surest([*around, exits.get(self.function.node)])
                if cause:
                    self.statements[node] = cause
                    exits.update({block: cause for block in self.left_by(node)})

    def left_by(self, node: ast.AST) -> Iterator[ast.AST]:
        """The function that a `return` leaves, or the loop that a `continue` or a `break` does."""
        if isinstance(node, ast.Return):
            yield self.function.node
        elif isinstance(node, (ast.Continue, ast.Break)):
            around = (it for it, _ in self.origins.program.ancestors(node))
            yield from [it for it in around if isinstance(it, (ast.For, ast.While))][:1]

    def within(self, *nodes: ast.AST) -> Judgement | None:
        """The judgement that the value of some expressions depends on."""
        inner = [it for node in nodes for it in ast.walk(node)]
        names = (self.variables.get(it.id) for it in inner if isinstance(it, ast.Name))
        return surest([*map(self.made.get, inner), *names])

    def cause_of(self, change: Change) -> Judgement | None:
        """The judgement that decides what is stored, or whether it is."""
        return surest([self.within(change.value), self.statements.get(change.statement)])

    def is_answer(self, change: Change) -> bool:
        """Whether a change says plainly how the guess went: a yes or no, a count, or the guess."""
        if self.says_how(change.value):
            return True
        if change.statement not in self.statements:
            return False
        kinds = {it.kind for it in self.origins.behind(change.value)}
        fills_a_blank = bool(kinds) and isinstance(change.target, ast.Subscript)
        is_reply = change.target is None and isinstance(change.value, ast.Constant)
        is_yes_or_no = isinstance(key_of(change.value), bool)
        return is_yes_or_no or is_reply or change.is_count or fills_a_blank or kinds == {"typed"}

    def says_how(self, value: ast.AST) -> bool:
        """Whether a value is worked out from a judgement, other than a place or a thing to show."""
        if value in self.made:
            return not is_place(value)
        if isinstance(value, ast.Name):
            return value.id in self.answers
        if isinstance(value, ast.Compare):
            return self.within(value) is not None
        if isinstance(value, ast.IfExp):
            is_number = any(key_of(it) in (0, 1) for it in (value.body, value.orelse))
            return is_number and self.says_how(value.test)
        if isinstance(value, ast.Call) and last_name(value.func) in ("any", "all", "sum", "bool"):
            return self.within(value) is not None
        is_operator = isinstance(value, (ast.BoolOp, ast.UnaryOp, ast.BinOp))
        return is_operator and any(map(self.says_how, ast.iter_child_nodes(value)))

    def is_position(self, change: Change) -> bool:
        """Whether a number may be kept only to say where the turtle goes."""
        is_number = change.is_count or isinstance(change.value, ast.BinOp)
        return is_number and last_name(change.target or change.value) in self.positions


def conditions(node: ast.AST) -> list[ast.AST]:
    """The expressions that decide whether the statements inside a statement run."""
    if isinstance(node, (ast.If, ast.While)):
        return [node.test]
    if isinstance(node, ast.Try):
        # `index` raises an exception for a miss.
        return [it for one in node.body for it in ast.walk(one) if is_place(it)]
    if isinstance(node, ast.For):
        return [node.iter]
    return [getattr(node, "subject", ast.Pass())]  # that of a `match`
