"""Copies submissions, with a new name for every variable, field, function and class.

usage: rename.py SEED TARGET SUBMISSION...
"""

from __future__ import annotations

import ast
import builtins
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# New names end in words that would mislead a check which went by names.
ENDINGS = "guess word words secret pen t score misses x letter zzz".split()
PYTHONS_OWN = {name for kind in (builtins, str, list, dict, set) for name in dir(kind)}
HAS_A_MEANING = re.compile(r"main|setUp|__\w+__|test_\w*|Test\w*")
# A word, with any dot before it. The name of a file, such as "scores.txt", is data.
WORD = re.compile(r"""(\.?)\b(\w+)\b(?!\.\w{2,4}["'])""")


def names_bound(node: ast.AST) -> Iterator[str]:
    """The name that one node gives to something, if any."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, ast.arg):
        yield node.arg
    elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
        yield node.id if isinstance(node, ast.Name) else node.attr


def members(node: ast.AST) -> Iterator[str]:
    """The names that one node binds and that may follow a dot."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Attribute)):
        yield from names_bound(node)
    if isinstance(node, (ast.Module, ast.ClassDef)):
        lines = (it for it in node.body if isinstance(it, (ast.Assign, ast.AnnAssign)))
        yield from (name for line in lines for it in ast.walk(line) for name in names_bound(it))


def rename(source: Path, target: Path, dice: random.Random) -> None:
    """Copies one folder or file. Strings change too, because they may hold code or names."""
    files = sorted(source.rglob("*.py")) if source.is_dir() else [source]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    dotted = {name for node in nodes for name in members(node)}
    bound = {name for node in nodes for name in names_bound(node)}
    own = bound - PYTHONS_OWN - {file.stem for file in files}
    old = sorted(name for name in own if not HAS_A_MEANING.fullmatch(name))
    dice.shuffle(old)
    new = {name: f"n{number}_{dice.choice(ENDINGS)}" for number, name in enumerate(old)}

    def replace(found: re.Match[str]) -> str:
        dot, word = found.groups()
        return found[0] if dot and word not in dotted else dot + new.get(word, word)

    for file in files:
        copy = target / file.relative_to(source.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(WORD.sub(replace, file.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    for submission in sys.argv[3:]:
        rename(Path(submission), Path(sys.argv[2]), random.Random(sys.argv[1]))
