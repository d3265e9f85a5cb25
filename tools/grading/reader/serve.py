"""Answers Rust: one line of JSON comes in for each request, and one goes out."""

from __future__ import annotations

import ast
import gc
import json
import sys
import warnings
from base64 import b64decode
from collections.abc import Iterable, Iterator
from typing import Any

from .comments import has_comment
from .drawing import drawing
from .evidence import best
from .files import file_errors, files_closed
from .findings import LOOK, NO_LINE, NOT_MET, Finding
from .flow import follow
from .origins import Origins
from .parsing import Source, Unreadable, decode, parse
from .playing import Playing
from .program import DEFS, Program, Scope
from .roles import Roles, mark_tests
from .uses import TooManyUses, Use, Uses
from .values import Knowledge

Json = dict[str, Any]


def serve(setup: Json) -> None:
    """Reads submissions until standard input ends."""
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(3000)
    gc.set_threshold(100_000)  # Trees are many small objects, and none is garbage until the end.
    pen_methods = set(setup["methods"]) | {"done", "mainloop"}
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if "decode" in request:
            answer = text_of(b64decode(request["decode"]))
        else:
            answer = read(request["read"], setup["deepest"], pen_methods)
        print(json.dumps(answer), flush=True)


def text_of(raw: bytes) -> Json:
    """One file's text, or where and why Python can't decode it."""
    try:
        return {"text": decode(raw)}
    except Unreadable as error:
        return {"line": error.line, "reason": error.reason}


def read(files: list[list[str]], deepest: int, pen_methods: set[str]) -> Json:
    """All the facts about one submission."""
    sources: list[Source] = []
    unreadable = []
    for path, text in files:
        try:
            sources.append(parse(path, text, deepest))
        except Unreadable as error:
            verdict = NOT_MET if error.is_fault else LOOK
            unreadable.append(Finding(verdict, path, error.line, "", error.reason))
    program = Program(sources, deepest)
    mark_tests(program)
    known = Knowledge(program, pen_methods)
    follow(known)
    try:
        return facts(known, Uses(known), unreadable)
    except TooManyUses:
        reason = "too many of its functions may call each other for the calls to be followed."
        unreadable.append(Finding(LOOK, sources[0].path, NO_LINE, "", reason))
        return {"unreadable": [each._asdict() for each in unreadable]}


def facts(known: Knowledge, uses: Uses, unreadable: list[Finding]) -> Json:
    """The answer, in the form that Rust reads."""
    program = known.program
    roles = Roles(program, uses)
    numbers = {function: number for number, function in enumerate(program.functions)}
    used = {scope: numbered(uses.of[scope], numbers) for scope in program.functions}
    tested = numbered(suite_uses(program, uses), numbers)
    sides = sides_of(known)
    functions = [{**describe(roles, it), **sides[it], "uses": used[it]} for it in numbers]
    return {
        "functions": functions,
        "has_suite": bool(tested) or any(scope.is_test for scope in program.scopes),
        "suite_uses": tested,
        "unreadable": [each._asdict() for each in unreadable],
        "own_checks": own_checks(known, uses, roles, is_whole=not unreadable),
    }


def numbered(uses: Iterable[Use], numbers: dict[Scope, int]) -> list[Json]:
    """Each use once, with its function as a number."""
    distinct = sorted({(numbers[use.function], use.is_certain) for use in uses})
    return [{"function": number, "is_certain": is_certain} for number, is_certain in distinct]


def suite_uses(program: Program, uses: Uses) -> Iterator[Use]:
    """What the suite uses outside its functions. A top-level `assert` is a test in any file."""
    for scope in program.scopes:
        if scope.kind != "function":
            for use in uses.of[scope]:
                around = (each for each, _ in program.ancestors(use.node))
                if scope.is_test or any(isinstance(each, ast.Assert) for each in around):
                    yield use


def sides_of(known: Knowledge) -> dict[Scope, Json]:
    """For each function, the best sign that it draws and the best that it plays."""
    # Origins are followed apart, so that they never crowd out a turtle or a function.
    origins = Origins(known.program, known.pen_methods)
    follow(origins)
    drawn = {function: best(drawing(known, function)) for function in known.program.functions}
    playing = Playing(origins, {it for it, sign in drawn.items() if sign and not sign.is_slight})
    sides = {}
    for function, draws in drawn.items():
        plays = best(playing.signs(function))
        sides[function] = {"draws": draws and draws._asdict(), "plays": plays and plays._asdict()}
    return sides


def describe(roles: Roles, function: Scope) -> Json:
    """The facts that a function shows by itself."""
    node: ast.AST = function.node
    assert isinstance(node, DEFS)
    return {
        "file": function.source.path,
        "line": node.lineno,
        "name": function.full_name,
        "length": (node.end_lineno or node.lineno) - node.lineno + 1,
        "has_comment": has_comment(roles.program, function),
        "has_loop": any(function.each(ast.While)),
        "role": roles.of(function),
    }


def own_checks(known: Knowledge, uses: Uses, roles: Roles, is_whole: bool) -> list[Json]:
    """The checks that only Python has. An unread file may hold a `try`, a `close` or a role."""
    checks = {
        "files-closed": list(files_closed(known)),
        "file-errors": list(file_errors(known, uses)),
        "three-files": list(roles.three_files()) if is_whole else [],
        "suite-comment": list(roles.suite_comment()) if is_whole or roles.suites else [],
    }
    return [check(name, found, is_whole) for name, found in checks.items()]


def check(name: str, findings: list[Finding], is_certain: bool) -> Json:
    """One check, in the form that Rust reads. A line keeps only its first finding."""
    firsts: dict[tuple[str, int], Finding] = {}
    for each in findings:
        firsts.setdefault((each.file, each.line), each)
    judged = (each if is_certain else each._replace(verdict=LOOK) for each in firsts.values())
    return {"id": name, "findings": [each._asdict() for each in judged]}
