"""Finds signs that a function itself plays, by what it does with its data."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from .changes import Change, changes_in
from .evidence import Evidence
from .files import calls, opens_file
from .guesses import may_judge, secret_in
from .origins import Origins, reads_input
from .outcomes import Judgement, Outcomes
from .program import Scope, last_name
from .values import PEN, Value, Values, of_kind

MEDIA = re.compile(r"\.(gif|png|jpe?g|bmp|svg|e?ps|wav|mp3|ogg|ttf)\b", re.IGNORECASE)
GAME_FILE = re.compile(r"score|(?<![a-z])word|dictionary|puzzle", re.IGNORECASE)
# How many functions may hand an answer on, each to its caller.
MOST_HANDS = 3


class Playing:
    """What the whole submission shows about its secret, and so how each function plays."""

    def __init__(self, origins: Origins, drawers: set[Scope]) -> None:
        self.origins = origins
        self.program = origins.program
        game = [scope for scope in self.program.scopes if not scope.is_test]
        nodes = [node for scope in game for node in scope.nodes]
        self.secrets = {it for node in nodes for it in secret_in(origins, node)}
        self.state = {name for scope in game for name in names_read(scope, scope in drawers)}
        self.results_used: set[Scope] = set()
        for scope, call in calls(self.program):
            if not scope.is_test and not isinstance(self.program.parents[call], ast.Expr):
                self.results_used.update(of_kind(origins.of(call.func), "function"))
        self.judges: set[Scope] = set()  # the functions that return how a guess went
        for _ in range(MOST_HANDS):
            known = len(self.judges)
            self.judges |= {it for it in self.program.functions if self.returns_answer(it)}
            if len(self.judges) == known:
                break

    def signs(self, function: Scope) -> Iterator[Evidence]:
        """Each place that reads input, touches a file, chooses the word, or handles a guess."""
        for call in function.each(ast.Call):
            if reads_input(self.origins, call):
                # An answer that is thrown away only holds the picture on the screen.
                is_pause = isinstance(self.program.parents[call], ast.Expr)
                yield Evidence(call.lineno, "reads input", not is_pause)
            elif opens_file(self.origins, call):
                yield from self.file_use(call)
        changes = list(changes_in(self.origins, function))
        yield from self.word_choices(function, changes)
        yield from self.guess_handling(function, changes)

    def file_names(self, call: ast.Call) -> list[str]:
        """The names that the file which a call opens may have."""
        is_builtin = self.origins.libraries(call.func) and call.args
        path = call.args[0] if is_builtin else getattr(call.func, "value", call)
        parts = (part for part in ast.walk(path) if isinstance(part, ast.expr))
        return of_kind(self.origins.any_of(parts), "text")

    def is_games_file(self, call: ast.Call) -> bool:
        """Whether a file holds the secret, or has a name such as wordlist.txt or scores.txt."""
        names = self.file_names(call)
        is_named = bool(names) and all(GAME_FILE.search(name) for name in names)
        return is_named or Value("read", call) in self.secrets

    def file_use(self, call: ast.Call) -> Iterator[Evidence]:
        """A sign if the file may be the game's. It could also hold a ship's corners."""
        names = self.file_names(call)
        if not names or not all(MEDIA.search(name) for name in names):
            what = f"opens {min(names, default='a file')}"
            yield Evidence(call.lineno, what, self.is_games_file(call))

    def word_choices(self, function: Scope, changes: list[Change]) -> Iterator[Evidence]:
        """Each random choice of the secret. One that isn't kept may be only for show."""
        kept = [it.value for it in changes if it.target is None or it.is_lasting(function)]
        handed_on: Values = self.origins.behind(*kept)
        for node in function.each(ast.expr):
            if pool := self.origins.pool_of(node):
                choice = Value("chosen", node)
                files = of_kind(self.origins.behind(pool), "read")
                if choice in self.secrets or any(map(self.is_games_file, files)):
                    yield Evidence(node.lineno, "chooses the word", choice in handed_on)

    def outcomes(self, function: Scope, changes: list[Change]) -> Outcomes:
        """What depends on the judgements that a function makes, or asks another to make."""
        made: dict[ast.AST, Judgement] = {}
        for node in function.each(ast.expr):
            if secret_in(self.origins, node) or self.asks_a_judge(node):
                made[node] = Judgement(node.lineno, True)
            elif may_judge(self.origins, node):
                made[node] = Judgement(node.lineno, False)
        outcomes = Outcomes(self.origins, function, made)
        if made:
            outcomes.follow(changes)
        return outcomes

    def asks_a_judge(self, node: ast.AST) -> bool:
        """Whether this gives a guess to a function that returns how it went."""
        if not isinstance(node, ast.Call):
            return False
        given = self.origins.behind(*node.args, *(it.value for it in node.keywords))
        callees = of_kind(self.origins.of(node.func), "function")
        return bool(of_kind(given, "typed") and self.judges.intersection(callees))

    def returns_answer(self, function: Scope) -> bool:
        """Whether a function surely returns how a guess went."""
        changes = list(changes_in(self.origins, function))
        outcomes = self.outcomes(function, changes)
        answers = (it for it in changes if it.target is None and outcomes.is_answer(it))
        return any(cause and cause.is_certain for cause in map(outcomes.cause_of, answers))

    def guess_handling(self, function: Scope, changes: list[Change]) -> Iterator[Evidence]:
        """Each judgement that outlives the function. One that only decides the picture is none."""
        outcomes = self.outcomes(function, changes)
        for change in changes:
            is_lasting = change.is_lasting(function)
            if (change.target and not is_lasting) or PEN in self.origins.of(change.value):
                continue
            if cause := outcomes.cause_of(change):
                is_certain = cause.is_certain and self.is_for_the_game(change, outcomes)
                what = "judges a guess" if cause.is_certain else "may judge a guess"
                yield Evidence(cause.line, what, is_certain, not is_lasting)
            elif is_lasting and (change.is_count or self.adds_a_guess(change)):
                yield Evidence(change.statement.lineno, "records a guess or a count", False)
        for statement, cause in outcomes.statements.items():
            called = getattr(getattr(statement, "value", None), "func", None)
            if called and "print" in self.origins.libraries(called):
                yield Evidence(cause.line, "may print how a guess went", False)

    def adds_a_guess(self, change: Change) -> bool:
        """Whether a change adds typed text to what was there."""
        is_added = change.is_in_place or isinstance(change.statement, ast.AugAssign)
        return is_added and bool(of_kind(self.origins.behind(change.value), "typed"))

    def is_for_the_game(self, change: Change, outcomes: Outcomes) -> bool:
        """Whether a change says how the guess went, and the game and not the picture reads it."""
        function = outcomes.function
        if not outcomes.is_answer(change):
            return False
        if change.target is None:
            return function in self.results_used and not outcomes.is_position(change)
        if isinstance(change.target, ast.Name) and change.variable in function.names:
            return True  # It is the caller's own list.
        is_given_list = isinstance(change.target, ast.Subscript) and (
            last_name(change.target) == change.variable and change.variable in function.names
        )
        return is_given_list or last_name(change.target) in self.state


def names_read(scope: Scope, draws: bool) -> set[str]:
    """The variables and fields that the game reads in a scope, apart from its drawing."""
    nodes = scope.nodes
    if draws:
        deciding = [*(it.test for it in scope.each(ast.While)), *scope.each(ast.Return)]
        nodes = [it for node in deciding for it in ast.walk(node)]
    return {last_name(it) for it in nodes if isinstance(getattr(it, "ctx", None), ast.Load)}
