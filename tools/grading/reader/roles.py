"""Tells the driver, the functions and the test suite apart, and checks the handout's layout."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from .findings import LOOK, NO_LINE, NOT_MET, Finding, finding
from .program import Program, Scope, last_name, literal, text_of
from .uses import Uses

# A folder of tests, or a file with "test" as a word of its name. A student may be called Testa.
SUITE_PATH = re.compile(
    r"(^|/)([Uu]nit_?)?[Tt]ests?/"
    r"|((^|[/_ -])(unit|py|conf)?[Tt]est|[a-z]Test|(hangman|spaceship)test)"
    r"(s|ing|er|suite|cases?|hangman)?(?![a-z])[^/]*$"
)
TEST_OUTPUT = re.compile(r"\b(expected|pass(ed)?)\b", re.IGNORECASE)
FEWEST_COMMENT_WORDS = 8


def imports(module: Scope) -> set[str]:
    """The names that a module imports at its top level, with the parts of dotted ones."""
    names = [alias.name for alias in module.each(ast.alias)]
    names += [node.module or "" for node in module.each(ast.ImportFrom)]
    return {part for name in names for part in name.split(".")}


def mark_tests(program: Program) -> None:
    """Sets `is_test` on every scope of the test suite."""
    imported = {name for module in program.modules for name in imports(module)}
    own = {module.name for module in program.modules}
    for module in program.modules:
        is_script = module.name not in imported and bool(imports(module) & own)
        is_named = bool(SUITE_PATH.search(module.source.path))
        module.is_test = is_named or (is_script and reads_as_tests(module))
    for scope in program.scopes:
        if scope.parent:
            scope.is_test |= scope.parent.is_test or is_lone_test(scope)


def reads_as_tests(module: Scope) -> bool:
    """Whether a script with some other name asserts or reports results, and asks for nothing."""
    nodes = list(ast.walk(module.node))
    if re.search("game|main|driver|play", module.name) or "input" in map(last_name, nodes):
        return False
    signs = (isinstance(it, ast.Assert) or TEST_OUTPUT.search(literal(it)) for it in nodes)
    return any(signs) or bool(imports(module) & {"unittest", "pytest", "doctest"})


def is_lone_test(scope: Scope) -> bool:
    """Whether this is a test in one of the game's files. `test_guess(letter)` is not."""
    if isinstance(scope.node, ast.ClassDef):
        return scope.name.startswith("Test") or "TestCase" in map(last_name, scope.node.bases)
    asserts = any(scope.each(ast.Assert))
    if scope.name == "test" or scope.name.startswith("test_"):
        return asserts or not scope.parameters
    return scope.name != "main" and not scope.parameters and only_checks(scope)


def only_checks(function: Scope) -> bool:
    """Whether a function asserts, runs tests or reports results, and shows no sign of play."""
    called = [last_name(call.func) for call in function.each(ast.Call)]
    returns = any(it.value for it in function.each(ast.Return))
    if "input" in called or returns or any(function.each(ast.While)):
        return False
    prints = (call for call in function.each(ast.Call) if last_name(call.func) == "print")
    printed = (it for call in prints for it in ast.walk(call))
    runs_tests = any(name.startswith("test_") for name in called)
    reports = any(TEST_OUTPUT.search(literal(it)) for it in printed)
    return runs_tests or reports or any(function.each(ast.Assert))


class Roles:
    """What each file and function is for."""

    def __init__(self, program: Program, uses: Uses) -> None:
        self.program = program
        self.suites = [module for module in program.modules if module.is_test]
        self.game = [module for module in program.modules if not module.is_test]
        self.imported = {name for module in self.game for name in imports(module) - {module.name}}
        self.called: set[Scope] = set()
        self.started: set[Scope] = set()
        for scope in program.scopes:
            if not scope.is_test and scope.kind == "function":
                self.called.update(it.function for it in uses.of[scope] if it.function is not scope)
            elif not scope.is_test and scope.name not in self.imported:
                self.started.update(it.function for it in uses.of[scope] if self.is_run(it.node))

    def is_run(self, node: ast.AST) -> bool:
        """Whether a mention is a call made for its effect, as in `play()` or `exit(play())`."""
        call = self.program.parents[node]
        is_call = isinstance(call, ast.Call) and call.func is node
        return is_call and any(isinstance(it, ast.Expr) for it, _ in self.program.ancestors(node))

    def of(self, function: Scope) -> str:
        if function.is_test:
            is_the_runners = function.name.lower().startswith(("test", "setup", "teardown"))
            return "test-case" if is_the_runners else "test-helper"
        is_in_driver = function.module.name not in self.imported
        is_start = is_in_driver and function in self.started and function not in self.called
        return "main" if function.name == "main" or is_start else "ordinary"

    def three_files(self) -> Iterator[Finding]:
        """Checks for a driver, a functions module and a test suite."""
        paths = {it.source.path.split("/")[-1]: it.source.path for it in self.program.modules}
        for stem in ("hangman", "spaceship"):
            if {f"{stem}_game.py", f"{stem}.py", f"{stem}_test.py"} <= set(paths):
                return
        drivers = [it for it in self.game if it.name not in self.imported and it.nodes]
        modules = [it for it in self.game if it.name in self.imported]
        roles = [
            ("driver", "hangman_game.py", drivers),
            ("functions module", "hangman.py", modules),
            ("test suite", "hangman_test.py", self.suites),
        ]
        is_whole = all(files for _, _, files in roles)
        for role, wanted, files in roles:
            if not files and wanted in paths:
                reason = f"{wanted} should be the {role} alone, apart from the other two files."
                yield Finding(NOT_MET, paths[wanted], NO_LINE, "", reason)
            elif not files:
                reason = f"no file of its own is the {role}. The handout asks for {wanted}."
                yield Finding(NOT_MET, wanted, NO_LINE, "", reason)
            elif is_whole and wanted not in paths:
                reason = f"this seems to be the {role}, which the handout calls {wanted}."
                yield finding(LOOK, files[0], NO_LINE, reason)

    def suite_comment(self) -> Iterator[Finding]:
        """Checks for a block comment at the top of the test suite."""
        advice = "Say which functions you tested, with which inputs, and how sure you are."
        suites = [
            it
            for it in self.suites
            if it.name != "conftest" and not it.source.path.endswith("__init__.py")
        ]
        if not suites:
            verdict = LOOK if any(it.is_test for it in self.program.scopes) else NOT_MET
            reason = f"there is no test file to open with a comment. {advice}"
            yield Finding(verdict, "hangman_test.py", NO_LINE, "", reason)
            return
        suite = max(suites, key=opening_words)
        if not opening_words(suite):
            yield finding(NOT_MET, suite, NO_LINE, f"no comment opens the test suite. {advice}")
        elif opening_words(suite) < FEWEST_COMMENT_WORDS:
            yield finding(LOOK, suite, NO_LINE, f"the opening comment is very short. {advice}")


def is_for_importing(statement: ast.stmt) -> bool:
    """Whether a statement is an import, or sets the path that imports are looked for on."""
    is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
    is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
    return is_import or (is_call and ast.unparse(statement).startswith("sys.path."))


def opening_words(module: Scope) -> int:
    """How many words of comment come before a module's first code, other than imports."""
    body = module.source.tree.body
    code = (it for it in body if not is_for_importing(it))
    end = next((it.lineno for it in code if not text_of([it])), len(module.source.lines) + 1)
    comments = [text for line, text in module.source.comments.items() if line < end]
    prose = [text for text in comments if not re.match(r"#!|#.*coding[:=]|# *noqa", text)]
    strings = text_of([each for each in body if each.lineno < end])
    return len(re.findall(r"\w+", " ".join([*prose, strings])))
