"""Finds signs that a function itself draws or plays. A sign is certain only if it can't mislead."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .files import opens_file
from .program import Scope, last_name
from .values import PEN, PEN_MAKERS, UNKNOWN, Knowledge, key_of, of_kind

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
GAME_FILE = re.compile(r"score|(?<![a-z])word|dictionary|puzzle", re.IGNORECASE)
WORDS = re.compile(r"(all_?)?(words?(_?(list|bank))?|dictionary|puzzles|phrases)", re.IGNORECASE)
WORD = re.compile(r"(.*_)?(word|secret|answer|target|solution|puzzle|phrase)|.*[a-z]Word")
SECRET = re.compile(r"((secret|target|chosen|current|the)_)?word|secret|puzzle")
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
    results = [each.value for each in function.each(ast.Return) if each.value]
    returned = {last_name(part) for result in results for part in ast.walk(result)} - {""}
    for call in function.each(ast.Call):
        libraries = known.libraries(call.func)
        if READERS.intersection(libraries) or is_dialog(known, call):
            # An answer that is thrown away only holds the picture on the screen.
            is_pause = isinstance(known.program.parents[call], ast.Expr)
            yield Evidence(call.lineno, "reads input", not is_pause)
        elif opens_file(known, call):
            yield from file_use(known, call)
        elif RANDOM.intersection(libraries):
            yield from word_choice(known, call, returned)
    yield from guess_handling(known, function, returned)


def guess_handling(known: Knowledge, function: Scope, returned: set[str]) -> Iterator[Evidence]:
    """Each guess that is judged or recorded. It is certain if the judgement is not only shown."""
    given = {parameter.arg for parameter in function.parameters}
    lasting = given | returned
    records = [node for node in function.nodes if is_record(node, function, lasting)]
    outcomes = [it for it in function.each(ast.Return) if isinstance(key_of(it.value), bool)]
    deciding = {it for one in [*records, *outcomes] for it, _ in known.program.ancestors(one)}
    for test in function.each(ast.expr):
        if is_judgement(test, given):
            statement = statement_of(known, test)
            decides = isinstance(statement, ast.If) and statement in deciding
            is_answer = isinstance(test, ast.Compare) and is_kept(known, test, returned)
            yield Evidence(test.lineno, "judges a guess", decides or is_answer)
    for record in records:
        yield Evidence(getattr(record, "lineno", 1), "records a guess or a score", False)


def statement_of(known: Knowledge, node: ast.AST) -> ast.stmt:
    return next(it for it, _ in known.program.ancestors(node) if isinstance(it, ast.stmt))


def is_kept(known: Knowledge, node: ast.AST, returned: set[str]) -> bool:
    """Whether an expression's statement returns it, or stores it outside the function."""
    statement = statement_of(known, node)
    if not isinstance(statement, ast.Assign):
        return isinstance(statement, ast.Return)
    if isinstance(statement.value, ast.IfExp):  # It only picks something else, such as a colour.
        return False
    local = known.program.scope_of[node].names
    return any(
        not isinstance(target, ast.Name) or target.id in returned or target.id not in local
        for target in statement.targets
    )


def is_dialog(known: Knowledge, call: ast.Call) -> bool:
    """Whether a call is the screen's `textinput` or `numinput`."""
    names = {last_name(call.func), *(it.split(".")[-1] for it in known.libraries(call.func))}
    return bool(names & ASKING) and not of_kind(known.of(call.func), "function")


def file_use(known: Knowledge, call: ast.Call) -> Iterator[Evidence]:
    """A sign if the file may be the game's. It could also hold a picture, or a ship's corners."""
    is_builtin = known.libraries(call.func) and call.args
    path = call.args[0] if is_builtin else getattr(call.func, "value", call)
    parts = (part for part in ast.walk(path) if isinstance(part, ast.expr))
    names = of_kind(known.any_of(parts), "text")
    if not names or not all(MEDIA.search(name) for name in names):
        is_games = all(GAME_FILE.search(name) for name in names or [ast.unparse(path)])
        yield Evidence(call.lineno, f"opens {min(names, default='a file')}", is_games)


def word_choice(known: Knowledge, call: ast.Call, returned: set[str]) -> Iterator[Evidence]:
    """A sign if a random choice is among words. One that isn't kept may only be a cheer."""
    targets = getattr(statement_of(known, call), "targets", [])
    parent = known.program.parents[call]
    pool = [parent.value] if isinstance(parent, ast.Subscript) and parent.slice is call else []
    pool += call.args[:1] if last_name(call.func) not in ("randint", "randrange") else []
    is_from_words = any(WORDS.fullmatch(last_name(each)) for each in pool)
    is_to_word = any(SECRET.fullmatch(last_name(target)) for target in targets)
    if is_from_words or (pool and is_to_word):
        yield Evidence(call.lineno, "chooses the word", is_kept(known, call, returned))


def plain_name(node: ast.AST) -> str:
    """The name in `guess` or `guess.lower()`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not node.args:
        return plain_name(node.func.value)
    return last_name(node)


def is_judgement(test: ast.expr, given: set[str]) -> bool:
    """Whether this asks if a guess is in the word, with `in` or with `find`."""
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)):
        guess, word = plain_name(test.left), plain_name(test.comparators[0])
    elif isinstance(test, ast.Call) and last_name(test.func) == "find" and test.args:
        guess, word = plain_name(test.args[0]), plain_name(getattr(test.func, "value", test))
        # It also finds where to draw a letter, so the name must say that this is a guess.
        given = set()
    else:
        return False
    is_guess = GUESS.fullmatch(guess) or (LETTER.fullmatch(guess) and guess in given)
    return bool(is_guess and WORD.fullmatch(word))


def tally_of(node: ast.AST) -> ast.AST | None:
    """What is added to, in `a += 1`, `a = a + 1` and `a.append(b)`."""
    if isinstance(node, ast.AugAssign):
        return node.target
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
        return node.targets[0] if last_name(node.targets[0]) == last_name(node.value.left) else None
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.value if node.func.attr in ("append", "add") else None
    return None


def is_record(node: ast.AST, function: Scope, lasting: set[str]) -> bool:
    """Whether this adds to a tally of guesses that outlives the function."""
    tally = tally_of(node)
    if tally is None:
        return False
    name = last_name(tally)
    is_local = isinstance(tally, ast.Name) and name in function.names and name not in lasting
    is_layout = re.search(r"(^|_)(x|y|pos|row|col|text|label|line|pens?)($|_)", name)
    return bool(TALLY.search(name)) and not is_layout and not is_local
