"""Reads each method's names, parameters and help from `turtle.pyi`, where editors find them.

Importing `ast` to parse that file would double the time that a program takes to start.
"""

from __future__ import annotations


class Entry:
    """One method of the stub, from the text after its `def`."""

    def __init__(self, text: str) -> None:
        name, _, rest = text.partition("(")
        parameters, _, rest = rest.partition(") ->")
        _, self.help, after_help = rest.split('"""')
        # Each line after the help is like `fd = forward`.
        self.names = [name, *after_help.split()[::3]]
        each = (without_type(it) for it in parameters.split(",") if it.strip())
        self.signature = f"({', '.join(each)})"


def without_type(parameter: str) -> str:
    """Turn `btn: int = 1` into `btn=1`."""
    name, _, rest = parameter.strip().partition(":")
    _, equals, default = rest.partition("=")
    return name + equals + default.strip()


def methods_of(class_name: str, stub: str) -> list[Entry]:
    """Give a class's methods, apart from __init__."""
    body = stub.split(f"\nclass {class_name}:")[1].split("\nclass ")[0]
    return [Entry(text) for text in body.split("    def ")[1:] if not text.startswith("__")]
