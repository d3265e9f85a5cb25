"""The checks files-closed and file-errors."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from .findings import LOOK, NOT_MET, Finding, finding
from .program import Program, Scope, last_name
from .uses import Uses
from .values import MOST_VALUES, UNKNOWN, Knowledge, of_kind

# These open a file and close it again.
WHOLE_FILE = {"read_text", "write_text", "read_bytes", "write_bytes"}
# These are given a file, and are known to leave it open.
LEAVE_IT_OPEN = set(
    """print list set tuple sorted next iter enumerate zip map sum max min len reader writer
    DictReader DictWriter load dump join extend""".split()
)
FILE_ERRORS = set(
    """OSError IOError EnvironmentError FileNotFoundError PermissionError FileExistsError
    Exception BaseException""".split()
)


def opens_file(known: Knowledge, call: ast.Call) -> bool:
    """Whether a call opens a file, even for a moment."""
    if known.is_open(call):
        return True
    if not isinstance(call.func, ast.Attribute) or of_kind(known.of(call.func), "function"):
        return False
    is_path = isinstance(known.program.parents[call], ast.withitem) and call.func.attr == "open"
    return call.func.attr in WHOLE_FILE or (is_path and not known.libraries(call.func))


def calls(program: Program) -> Iterator[tuple[Scope, ast.Call]]:
    """Every call outside a doctest."""
    scopes = (scope for scope in program.scopes if scope.kind != "doctest")
    return ((scope, call) for scope in scopes for call in scope.each(ast.Call))


def files_closed(known: Knowledge) -> Iterator[Finding]:
    """Finds each file that is left open."""
    closed, doubted = closed_and_doubted(known)
    for scope, call in calls(known.program):
        if known.is_open(call) and call not in closed:
            is_kept = not isinstance(known.program.parents[call], (ast.Attribute, ast.For))
            is_in_doubt = scope.is_test or call in doubted or (is_kept and None in doubted)
            fault = "may never be closed" if is_in_doubt else "is never closed"
            reason = f"the file opened here {fault}. Open it in a `with`, or call its close()."
            yield finding(LOOK if is_in_doubt else NOT_MET, scope, call.lineno, reason)
    for scope in known.program.scopes:
        yield from left_behind(known, scope, closed)
        yield from reopened(known, scope, closed)


def closed_and_doubted(known: Knowledge) -> tuple[set[ast.AST], set[ast.AST | None]]:
    """The opens whose files are closed, and those that may be. None stands for any of them."""
    closed: set[ast.AST] = set()
    doubted: set[ast.AST | None] = set()
    for scope in known.program.scopes:
        for item in scope.each(ast.withitem):
            closed.update(of_kind(known.of(item.context_expr), "file"))
    for _, call in calls(known.program):
        name = last_name(call.func)
        given = of_kind(known.any_of(call.args), "file")
        if isinstance(call.func, ast.Attribute) and name == "close":
            owners = known.of(call.func.value)
            closed.update(of_kind(owners, "file"))
            doubted.update([None] if owners <= {UNKNOWN} or len(owners) >= MOST_VALUES else [])
        elif name == "enter_context":
            closed.update(given)
        elif name not in LEAVE_IT_OPEN and not of_kind(known.of(call.func), "function"):
            doubted.update(given)
    return closed, doubted


def left_behind(known: Knowledge, scope: Scope, closed: set[ast.AST]) -> Iterator[Finding]:
    """Finds files whose name is closed somewhere, but too late: after a return or a new open."""
    for node in [scope.node, *scope.each(ast.stmt), *scope.each(ast.ExceptHandler)]:
        if node is scope.node or node not in known.program.opened_by:
            for call, fault in opens_not_closed(known, getattr(node, "body", [])):
                if call in closed and not has_finally(known.program, call):
                    reason = f"the file opened here {fault}. Open it in a `with`."
                    yield finding(LOOK, scope, call.lineno, reason)


def opens_not_closed(known: Knowledge, block: list[ast.stmt]) -> Iterator[tuple[ast.Call, str]]:
    """Follows one block in order, for opens that it loses before their close."""
    still_open: dict[str, ast.Call] = {}
    is_over = False
    for statement in block:
        call = getattr(statement, "value", None)
        is_over = is_over or isinstance(statement, ast.Return)
        if isinstance(statement, ast.Assign) and isinstance(call, ast.Call) and known.is_open(call):
            name = last_name(statement.targets[0])
            if name in still_open:
                yield still_open[name], f"seems still open when `{name}` is given another"
            still_open[name] = call
        elif isinstance(call, ast.Call) and last_name(call.func) == "close":
            opened = still_open.pop(last_name(getattr(call.func, "value", call)), None)
            if opened and is_over:
                yield opened, "is closed only after a `return`"
        elif isinstance(statement, (ast.Try, ast.With)):
            still_open.clear()


def reopened(known: Knowledge, scope: Scope, closed: set[ast.AST]) -> Iterator[Finding]:
    """Finds a name that is opened in one `try` and again in the next, with no close between."""
    closes = [it for it in scope.each(ast.Call) if last_name(it.func) == "close"]
    earlier: dict[str, ast.Assign] = {}
    for assignment in sorted(scope.each(ast.Assign), key=lambda it: it.lineno):
        block = known.program.parents[assignment]
        if assignment.value in closed and isinstance(block, ast.Try) and assignment in block.body:
            name = last_name(assignment.targets[0])
            first, earlier[name] = earlier.get(name), assignment
            if first is None or not follows(known.program, first, assignment):
                continue
            if not any(first.lineno < it.lineno < assignment.lineno for it in closes):
                reason = f"the file opened here seems still open when `{name}` is given another."
                yield finding(LOOK, scope, first.lineno, reason)


def follows(program: Program, first: ast.AST, second: ast.AST) -> bool:
    """Whether two statements are in two `try`s of the same block."""
    one, other = program.parents[first], program.parents[second]
    block = getattr(program.parents[one], "body", [])
    return one is not other and one in block and other in block


def has_finally(program: Program, node: ast.AST) -> bool:
    return any(getattr(around, "finalbody", None) for around, _ in program.ancestors(node))


def caught_at(program: Program, node: ast.AST) -> set[str]:
    """The names of the exceptions that are caught around a node, in its own scope."""
    caught: list[ast.AST] = []
    for around, child in program.ancestors(node):
        handlers: list[ast.ExceptHandler] = getattr(around, "handlers", [])
        if handlers and isinstance(child, ast.stmt) and child.lineno < handlers[0].lineno:
            caught += [handler.type or ast.Name("BaseException") for handler in handlers]
        elif isinstance(around, ast.With):
            managers = (item.context_expr for item in around.items)
            made = (each for each in managers if isinstance(each, ast.Call))
            caught += [it for one in made if last_name(one.func) == "suppress" for it in one.args]
    return {last_name(part) for each in caught for part in ast.walk(each)} - {""}


def file_errors(known: Knowledge, uses: Uses) -> Iterator[Finding]:
    """Finds each file that is opened outside any `try`, here or in the callers."""
    program = known.program
    opens = [
        (it, call) for it, call in calls(program) if not it.is_test and opens_file(known, call)
    ]
    bare = [(it, call) for it, call in opens if not caught_at(program, call) & FILE_ERRORS]
    if not bare:
        return
    guarded, exposed = callers_guards(program, uses, lambda caught: bool(caught & FILE_ERRORS))
    under_any_try, _ = callers_guards(program, uses, bool)
    # One `try` can hold all of a function's opens, so only its first is reported.
    for scope, call in reversed(dict(reversed(bare)).items()):
        if scope not in exposed and scope in guarded:
            continue
        if scope in guarded:
            verdict, fault = LOOK, "only some of its callers have a `try`"
        elif caught_at(program, call) or scope in under_any_try:
            verdict, fault = LOOK, "the `try` around it may not catch a file's errors"
        else:
            verdict, fault = NOT_MET, "no `try` is around it, here or in a caller"
        reason = f"a file is opened here, and {fault}. Catch OSError, and tell the player."
        yield finding(verdict, scope, call.lineno, reason)


def callers_guards(
    program: Program, uses: Uses, is_guard: Callable[[set[str]], bool]
) -> tuple[set[Scope], set[Scope]]:
    """The scopes that can be reached through a `try`, and those that can be reached without.

    `is_guard` says whether a `try` counts, from the names of the exceptions that it catches.
    """
    scopes = [scope for scope in program.scopes if not scope.is_test]
    unguarded: dict[Scope, list[Scope]] = defaultdict(list)
    guarded = []
    for scope in scopes:
        for function, node, _ in uses.of[scope]:
            # A decorator may be what holds the `try`.
            if node in scope.decorators and any(has_try(it) for it in uses.members[function]):
                guarded.append(scope)
            (guarded if is_guard(caught_at(program, node)) else unguarded[scope]).append(function)
    wrapped = {it for it in guarded if it.decorators}
    links = {scope: [it for it in used if it not in wrapped] for scope, used in unguarded.items()}
    used = {use.function for scope in scopes for use in uses.of[scope]} | wrapped
    return spread(guarded, unguarded), spread((it for it in scopes if it not in used), links)


def has_try(function: Scope) -> bool:
    return any(each.handlers for each in function.each(ast.Try))


def spread(starts: Iterable[Scope], links: dict[Scope, list[Scope]]) -> set[Scope]:
    """All that can be reached by following links."""
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        fresh = set(links.get(waiting.pop(), [])) - reached
        reached |= fresh
        waiting += fresh
    return reached
