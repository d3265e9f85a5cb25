#!/usr/bin/env python3
"""Times one Python file under `turtle-games run`, with the package, and with Python's turtle."""

import sys
from dataclasses import replace
from functools import partial

from desktop import Desktop, open_desktop
from figure import COLOURED, EMPTY, PLAIN, Figure
from measure import in_window
from programs import ROOT, build
from result import Result, exit_if_wrong, repeat

PROGRAM = str(ROOT / "benches/cpython.py")
# It runs the file that is named after it, as a script that starts with this import would run.
THROUGH_IMPORT = """import sys, turtle_games; turtle_games.replace_turtle(); del sys.argv[0]
exec(compile(open(sys.argv[0]).read(), sys.argv[0], "exec"))"""
ASKING = replace(PLAIN, name="100,000 steps, an xcor() each", mode="xcor")


def timed(desktop: Desktop, command: list[str], figure: Figure) -> Result:
    return repeat(partial(in_window, desktop, command + figure.arguments(), figure))


def main() -> None:
    program = build("--bin", "turtle-games", "--release")
    ours = [*program, "run", PROGRAM, "--python", sys.executable, "--"]
    variables = [f"PYTHONPATH={ROOT / 'tools/python'}", f"TURTLE_GAMES_PROGRAM={program[0]}"]
    imported = ["env", *variables, sys.executable, "-c", THROUGH_IMPORT, PROGRAM]
    print("| The same Python file | `turtle-games run` | The package | CPython |")
    print("| --- | --- | --- | --- |")
    results = []
    with open_desktop() as desktop:
        for figure in (EMPTY, PLAIN, COLOURED, ASKING):
            with_us, plain = (timed(desktop, command, figure) for command in (ours, imported))
            with_tk = timed(desktop, [sys.executable, PROGRAM], figure)
            print(f"| {figure.name}", with_us, plain, with_tk.beside(with_us), "", sep=" | ")
            results += [with_us, plain, with_tk]
    exit_if_wrong(results)


if __name__ == "__main__":
    main()
