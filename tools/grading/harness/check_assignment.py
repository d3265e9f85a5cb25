"""Parses the Python in an assignment. Its arguments are a key and its code, for each piece."""

import ast
import sys


def mistake_in(key: str, code: str) -> str:
    """What is wrong with one piece, or nothing."""
    try:
        if key == "returns":
            ast.literal_eval(code)
        else:
            compile(code, key, "exec" if key == "setup" else "eval")
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        if key == "returns":
            return """returns must be a Python value, such as "72", "[1, 2]" or "'text'"."""
        return f"{key} is not Python: {getattr(error, 'msg', error)}."
    return ""


for key, code in zip(sys.argv[1::2], sys.argv[2::2]):
    print(mistake_in(key, code))
