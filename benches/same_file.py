#!/usr/bin/env python3
"""Times one Python file under `turtle-games run` and under CPython's own turtle."""

import sys
import tempfile
from dataclasses import replace

import run
from figure import Figure
from measure import Desktop

PROGRAM = str(run.ROOT / "benches/cpython.py")
FIGURES = [
    run.FIGURES[0],
    run.PLAIN,
    run.COLOURED,
    replace(run.PLAIN, name="100,000 steps, an xcor() each", mode="xcor"),
]


def timed(desktop: Desktop, command: list[str], figure: Figure) -> run.Result:
    return run.Result(command, lambda: desktop.in_window(command + figure.arguments(), figure))


def main() -> None:
    program = run.build("--bin", "turtle-games", "--release")
    ours = [*program, "run", PROGRAM, "--python", sys.executable, "--"]
    print("| The same Python file | `turtle-games run` | CPython |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(folder)
        try:
            for figure in FIGURES:
                with_us = timed(desktop, ours, figure)
                with_tk = timed(desktop, [sys.executable, PROGRAM], figure)
                print(f"| {figure.name} | {with_us} | {with_tk.beside(with_us)} |", flush=True)
        finally:
            desktop.server.terminate()
            desktop.server.wait()
    if run.Result.wrong:
        sys.exit(f"{len(run.Result.wrong)} runs failed or drew the wrong picture.")


if __name__ == "__main__":
    main()
