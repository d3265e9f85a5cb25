"""Finds signs that a function itself draws or plays. A sign is certain only if it can't mislead."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .files import opens_file
from .program import Scope, last_name
from .values import PEN, PEN_MAKERS, UNKNOWN, Knowledge, of_kind

ASKING = {"textinput", "numinput"}
READERS = {"input", "getpass.getpass", "sys.stdin.readline", "sys.stdin.read"}
# Methods that nothing but a turtle or a screen is likely to have.
ONLY_PENS = set(
    """penup pendown pencolor pensize fillcolor begin_fill end_fill hideturtle showturtle goto fd bk
    setheading seth setpos setposition setx sety bgcolor bgpic tracer exitonclick clearscreen
    forward backward circle stamp pu pd""".split()
)
PEN_NAME = re.compile(r"(.*_)?(t|pen|turtle|screen|wn|window)\d*", re.IGNORECASE)
MEDIA = re.compile(r"\.(gif|png|jpe?g|bmp|svg|e?ps|wav|mp3|ogg|ttf)\b", re.IGNORECASE)
GAME_FILE = re.compile(r"score|word|dictionary|puzzle", re.IGNORECASE)
WORDS = re.compile(r"(all_?)?(words?(_?(list|bank))?|dictionary|puzzles|phrases)", re.IGNORECASE)
WORD = re.compile(r"(.*_)?(word|secret|answer|target|solution|puzzle|phrase)|.*[a-z]Word")
GUESS = re.compile(r"(.*_)?guess(ed_letter)?|.*[a-z]Guess")
LETTER = re.compile(r"letter|char|ch|key")
TALLY = re.compile(r"guess|miss|wrong|lives|tries|correct|strike|mistake|attempt|score", re.I)
RANDOM = {f"random.{name}" for name in "choice choices sample shuffle randint randrange".split()}


class Evidence(NamedTuple):
    """One place where a function draws or plays."""

    line: int
    what: str
    is_certain: bool


def best(signs: Iterable[Evidence]) -> Evidence | None:
    """The first certain sign, or else the first."""
    return min(signs, key=lambda sign: (not sign.is_certain, sign.line), default=None)


def drawing(known: Knowledge, function: Scope) -> Iterator[Evidence]:
    """Each call on a turtle or a screen."""
    calls = [call for call in function.each(ast.Call) if last_name(call.func) not in ASKING]
    methods = [call.func for call in calls if isinstance(call.func, ast.Attribute)]
    proven = {last_name(it.value) for it in methods if is_pens_own(known, it)}
    for call in calls:
        is_certain = draws(known, call.func, proven)
        if is_certain is not None:
            yield Evidence(call.lineno, f"calls {ast.unparse(call.func)[:60]}", is_certain)


def is_pens_own(known: Knowledge, method: ast.Attribute) -> bool:
    """Whether only a turtle or a screen has this method, and none of the student's classes."""
    return method.attr in ONLY_PENS and method.attr not in known.program.methods


def draws(known: Knowledge, callee: ast.expr, proven: set[str]) -> bool | None:
    """True if calling this draws, False if it may, and None if there is no sign of it."""
    names = [it.split(".")[-1] for it in known.libraries(callee) if it.startswith("turtle.")]
    if ASKING.intersection(names) or "Vec2D" in names:
        return None
    # Getting the screen may be only a step towards `textinput`.
    if names and PEN_MAKERS.issuperset(names):
        return None if {"Screen", "getscreen"}.issuperset(names) else False
    if not isinstance(callee, ast.Attribute):
        return len(names) == len(known.of(callee)) if names else None
    owners = known.of(callee.value)
    if names:
        is_shared = PEN in owners and bool(owners - {PEN, UNKNOWN})
        return not is_shared or is_pens_own(known, callee)
    if owners - {UNKNOWN} or callee.attr not in known.pen_methods:
        return None
    if last_name(callee.value) in proven:
        return True
    return False if PEN_NAME.fullmatch(last_name(callee.value)) else None


def playing(known: Knowledge, function: Scope) -> Iterator[Evidence]:
    """Each place that reads input, touches a file, chooses the word, or handles a guess."""
    returns = any(each.value for each in function.each(ast.Return))
    for call in function.each(ast.Call):
        libraries = known.libraries(call.func)
        if READERS.intersection(libraries) or is_dialog(known, call):
            yield Evidence(call.lineno, "reads input", True)
        elif opens_file(known, call):
            yield from file_use(known, call)
        elif RANDOM.intersection(libraries):
            yield from word_choice(known, call, returns)
    given = {parameter.arg for parameter in function.parameters}
    records = [node for node in function.nodes if is_record(node, function, given, returns)]
    outcomes = [it for it in function.each(ast.Return) if isinstance(it.value, ast.Constant)]
    deciding = {it for one in [*records, *outcomes] for it, _ in known.program.ancestors(one)}
    for comparison in function.each(ast.Compare):
        if is_judgement(comparison, given):
            yield from judgement(known, comparison, deciding)
    for record in records:
        yield Evidence(getattr(record, "lineno", 1), "records a guess or a score", False)


def is_dialog(known: Knowledge, call: ast.Call) -> bool:
    """Whether a call is the screen's `textinput` or `numinput`."""
    names = {last_name(call.func), *(it.split(".")[-1] for it in known.libraries(call.func))}
    return bool(names & ASKING) and not of_kind(known.of(call.func), "function")


def file_use(known: Knowledge, call: ast.Call) -> Iterator[Evidence]:
    """A sign if the file may be the game's. It could also hold a picture, or a ship's corners."""
    is_builtin = known.libraries(call.func) and call.args
    path = call.args[0] if is_builtin else getattr(call.func, "value", call)
    names = [
        name
        for part in ast.walk(path)
        for name in of_kind(known.any_of([part] if isinstance(part, ast.expr) else []), "text")
    ]
    if not names or not all(MEDIA.search(name) for name in names):
        is_games = all(GAME_FILE.search(name) for name in names or [ast.unparse(path)])
        yield Evidence(call.lineno, f"opens {min(names, default='a file')}", is_games)


def word_choice(known: Knowledge, call: ast.Call, returns: bool) -> Iterator[Evidence]:
    """A sign if a random choice is among words. One that isn't kept may only be a cheer."""
    around = (node for node, _ in known.program.ancestors(call))
    statement = next(node for node in around if isinstance(node, ast.stmt))
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    parent = known.program.parents[call]
    pool = [parent.value] if isinstance(parent, ast.Subscript) and parent.slice is call else []
    pool += call.args[:1] if last_name(call.func) not in ("randint", "randrange") else []
    scope = known.program.scope_of[call]
    is_stored = any(last_name(target) not in scope.names for target in targets)
    if any(WORDS.fullmatch(last_name(each)) for each in pool):
        yield Evidence(call.lineno, "chooses the word", returns or is_stored)
    elif pool and any(WORD.fullmatch(last_name(target)) for target in targets):
        yield Evidence(call.lineno, "chooses the word", False)


def plain_name(node: ast.AST) -> str:
    """The name in `guess` or `guess.lower()`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not node.args:
        return plain_name(node.func.value)
    return last_name(node)


def is_judgement(comparison: ast.Compare, given: set[str]) -> bool:
    """Whether this asks if a guess is in the word."""
    left, right = plain_name(comparison.left), plain_name(comparison.comparators[0])
    is_guess = GUESS.fullmatch(left) or (LETTER.fullmatch(left) and left in given)
    is_search = isinstance(comparison.ops[0], (ast.In, ast.NotIn))
    return bool(is_guess and is_search and WORD.fullmatch(right))


def judgement(known: Knowledge, test: ast.Compare, deciding: set[ast.AST]) -> Iterator[Evidence]:
    """A sign that is certain if the answer is returned or recorded, and not only shown."""
    around = (node for node, _ in known.program.ancestors(test))
    statement = next(node for node in around if isinstance(node, ast.stmt))
    is_kept = isinstance(statement, ast.Return) or (
        isinstance(statement, ast.If) and statement in deciding
    )
    yield Evidence(test.lineno, "judges a guess", is_kept)


def is_record(node: ast.AST, function: Scope, given: set[str], returns: bool) -> bool:
    """Whether this adds to a tally of guesses that outlives the function."""
    if isinstance(node, ast.AugAssign):
        tally: ast.AST = node.target
    elif isinstance(node, ast.Call) and last_name(node.func) in ("append", "add"):
        tally = getattr(node.func, "value", node)
    else:
        return False
    name = last_name(tally)
    is_local = isinstance(tally, ast.Name) and name in function.names and name not in given
    is_layout = re.search(r"(^|_)(x|y|pos|row|col|text|label|line|pens?)($|_)", name)
    return bool(TALLY.search(name)) and not is_layout and (returns or not is_local)
