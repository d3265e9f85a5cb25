"""Tells syntax that a later Python accepts from a mistake.

Each later form is rewritten as an older one, on the same line. A file that then parses needs that
later Python. A file that still doesn't has a mistake, whichever Python reads it.
"""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Callable

# A longer line is left as it is, so that no pattern can take long.
LONGEST_LINE = 500
STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
FIELD = rf"""\{{(?!\{{)(?:{STRING}|\{{[^{{}}]*\}}|[^{{}}"'])*\}}"""
F_STRING = rf"""\b[rR]?[fFtT][rR]?(["'])(?:\{{\{{|\\.|{FIELD}|(?!\1)[^{{\\])*\1"""
NAMED = r"^(\s*(?:async\s+)?(?:def|class|type)\s+\w+\s*)"
TYPE_PARAMETERS = r"\[(?:[^\[\]]|\[[^\[\]]*\])+\]"


def without_inner_strings(f_string: re.Match[str]) -> str:
    """An f-string, with a name in place of each string that is between its braces."""
    return re.sub(FIELD, lambda field: re.sub(STRING, "_", field[0]), f_string[0])


# The version that brought a form, its pattern, and what stands for it. In order of version.
FORMS: list[tuple[tuple[int, int], str, str | Callable[[re.Match[str]], str]]] = [
    ((3, 10), r"^(\s*)match\b(.+):\s*(#.*)?$", r"\1if (\2):"),
    ((3, 10), r"^(\s*)case\b.+:\s*(#.*)?$", r"\1if _:"),
    ((3, 10), r"^(\s*)case\b(?!\s*[=.:]).+:.+", r"\1pass"),
    ((3, 11), r"^(\s*except)\s*\*", r"\1 "),
    ((3, 11), r"(\w\[|:\s*)\*(?=\w)", r"\1"),
    ((3, 12), F_STRING, without_inner_strings),
    ((3, 12), NAMED + r"(?!\[[^\]]*=)" + TYPE_PARAMETERS, r"\1"),
    ((3, 12), r"^(\s*)type\s+(?=\w+\s*[=\[])", r"\1"),
    ((3, 13), NAMED + TYPE_PARAMETERS, r"\1"),
    ((3, 13), r"^(\s*\w+)\[\w+\s*=[^\]]*\](?=\s*=)", r"\1"),
    ((3, 14), r"""(?<!\\)\b([rR]?)[tT]([rR]?["'])""", r"\1f\2"),
    ((3, 14), r"^(\s*except\s+)([\w.]+(?:\s*,\s*[\w.]+)+)\s*:", r"\1(\2):"),
]


def version_needed(lines: list[str], error: SyntaxError) -> str:
    """The first later Python that parses these lines. Raises their real mistake if none does."""
    for (major, minor), pattern, older in FORMS:
        if sys.version_info >= (major, minor):
            continue
        before = lines
        lines = [re.sub(pattern, older, it) if len(it) <= LONGEST_LINE else it for it in lines]
        if lines != before:
            try:
                ast.parse("\n".join(lines))
            except SyntaxError as later:
                error = later if (later.lineno or 0) > (error.lineno or 0) else error
            else:
                return f"{major}.{minor}"
    raise error
