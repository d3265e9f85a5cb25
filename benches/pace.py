#!/usr/bin/env python3
"""Times games in a window, under `turtle-games run` and under CPython's own turtle.

usage: pace.py TURTLE_GAMES, with a Python that has tkinter and the package freegames.
"""

import subprocess
import sys
from pathlib import Path

from desktop import Desktop, open_desktop
from games import LOOPS

GAMES = str(Path(__file__).with_name("games.py"))
# Those that go on for three seconds with no player.
FREEGAMES = [f"freegames.{name}" for name in ("ant", "bounce", "cannon", "life", "pacman")]


def rate(desktop: Desktop, command: list[str]) -> float:
    return float(subprocess.check_output(command, env=desktop.environment, timeout=60))


def main(program: str) -> None:
    ours = [program, "run", GAMES, "--python", sys.executable, "--"]
    print("| Frames a second | `turtle-games run` | CPython | Ratio |\n| --- | --- | --- | --- |")
    with open_desktop() as desktop:
        for name in [*LOOPS, *FREEGAMES]:
            with_us = rate(desktop, [*ours, name])
            with_tk = rate(desktop, [sys.executable, GAMES, name])
            print(f"| {name} | {with_us:,.1f} | {with_tk:,.1f} | {with_us / with_tk:.2f} |")


if __name__ == "__main__":
    main(sys.argv[1])
