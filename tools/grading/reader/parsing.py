"""Turns source into a tree and its comments, or says why it can't."""

from __future__ import annotations

import ast
import io
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import decode_source

from .newer import version_needed

# Words that make a tree deeper, as operators do.
CHAINING_WORDS = {"not", "if", "lambda", "await", "yield"}
# Several tokens may make one level, so counting them only rules out what could crash the parser.
TOKENS_PER_LEVEL = 10


class Unreadable(Exception):
    """Source that can't be parsed. The line is 0 if the cause is in no one line."""

    def __init__(self, line: int, reason: str, is_fault: bool = True) -> None:
        self.line = line
        self.is_fault = is_fault
        self.reason = reason


@dataclass
class Source:
    """One parsed file."""

    path: str
    lines: list[str]
    tree: ast.Module
    comments: dict[int, str]  # by line


def decode(raw: bytes) -> str:
    """Decodes a file as Python does, or raises `Unreadable`."""
    refuse_null_byte(raw.decode("latin-1"))  # Python 3.14 would refuse it without a line.
    try:
        return decode_source(raw)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, f"it is not {error.encoding} text. Save it as UTF-8.") from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise Unreadable(0, f"Python can't decode it: {error}. Save it as UTF-8.") from None


def refuse_null_byte(text: str) -> None:
    """Raises `Unreadable` if there is a null byte, as in a file that was saved as UTF-16."""
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Unreadable(line, "it has a null byte. Save it as UTF-8 text.")


def parse(path: str, text: str, deepest: int) -> Source:
    """Parses one file, or raises `Unreadable`."""
    lines = text.split("\n")
    refuse_null_byte(text)
    comments = {
        token.start[0]: token.string
        for token in shallow_tokens(text, deepest)
        if token.type == tokenize.COMMENT
    }
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise explain(error, lines) from None
    except (RecursionError, MemoryError):
        raise too_deep(0, deepest) from None
    check_depth(tree, deepest)
    return Source(path, lines, tree, comments)


def shallow_tokens(text: str, deepest: int) -> Iterator[tokenize.TokenInfo]:
    """The tokens up to the first mistake, which the parser explains better. Refuses deep ones."""
    chains = [0]  # how many operators are in a row, inside each open bracket
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type == tokenize.ERRORTOKEN and token.string in ("'", '"'):
                return
            count_nesting(token, chains)
            if len(chains) > deepest + 1 or chains[-1] > deepest * TOKENS_PER_LEVEL:
                raise too_deep(token.start[0], deepest)
            yield token


def count_nesting(token: tokenize.TokenInfo, chains: list[int]) -> None:
    """Brings the counts of open brackets and chained operators up to date."""
    symbol = token.string if token.type == tokenize.OP else ""
    if token.type == tokenize.NEWLINE or symbol in (",", ";"):
        chains[-1] = 0
    elif symbol in ("(", "[", "{"):
        chains[-1] += 1
        chains.append(0)
    elif symbol in (")", "]", "}") and len(chains) > 1:
        chains.pop()
    elif symbol or token.string in CHAINING_WORDS:
        chains[-1] += 1


def check_depth(tree: ast.AST, deepest: int) -> None:
    """Refuses a deep expression, so that later steps may recurse. Python limits blocks itself."""
    waiting = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        if isinstance(node, ast.expr):
            if depth > deepest:
                raise too_deep(node.lineno, deepest)
            depth += 1
        waiting.extend((child, depth) for child in ast.iter_child_nodes(node))


def too_deep(line: int, deepest: int) -> Unreadable:
    """The refusal of source that is nested too deeply."""
    return Unreadable(line, f"it is nested more than {deepest} deep. Split it into steps.")


def explain(error: SyntaxError, lines: list[str]) -> Unreadable:
    """Words a syntax error, which is no fault if a later Python accepts the file."""
    try:
        needed = version_needed(lines, error)
    except SyntaxError as mistake:
        error = mistake
    except (RecursionError, MemoryError):
        pass  # It is too deep for a later Python too, so the first error stands.
    else:
        used = "{}.{}".format(*sys.version_info)
        reason = f"it needs Python {needed} or later, and {used} read it. Name one with --python."
        return Unreadable(error.lineno or 0, reason, is_fault=False)
    line = min(error.lineno or 0, len(lines))
    return Unreadable(line, f"it can't be parsed: {error.msg.rstrip('.')}.")
