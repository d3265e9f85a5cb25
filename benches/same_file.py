#!/usr/bin/env python3
"""Times one Python file under `turtle-games run` and under CPython's own turtle."""

import sys
from dataclasses import replace
from functools import partial

from desktop import Desktop, open_desktop
from figure import COLOURED, EMPTY, PLAIN, Figure
from measure import in_window
from programs import ROOT, build
from result import Result, exit_if_wrong, repeat

PROGRAM = str(ROOT / "benches/cpython.py")
ASKING = replace(PLAIN, name="100,000 steps, an xcor() each", mode="xcor")


def timed(desktop: Desktop, command: list[str], figure: Figure) -> Result:
    return repeat(partial(in_window, desktop, command + figure.arguments(), figure))


def main() -> None:
    program = build("--bin", "turtle-games", "--release")
    ours = [*program, "run", PROGRAM, "--python", sys.executable, "--"]
    print("| The same Python file | `turtle-games run` | CPython |\n| --- | --- | --- |")
    results = []
    with open_desktop() as desktop:
        for figure in (EMPTY, PLAIN, COLOURED, ASKING):
            with_us = timed(desktop, ours, figure)
            with_tk = timed(desktop, [sys.executable, PROGRAM], figure)
            print(f"| {figure.name} | {with_us} | {with_tk.beside(with_us)} |", flush=True)
            results += [with_us, with_tk]
    exit_if_wrong(results)


if __name__ == "__main__":
    main()
