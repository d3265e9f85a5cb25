#!/usr/bin/env python3
"""Times `turtle-games compare` on large drawings, beside a comparison of their pixels.

usage: comparing.py TURTLE_GAMES, with a Python that has Pillow.
"""

import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageChops

SIZES = (5000, 50_000)
RUNS = 3
# The start, the end and the colour.
Stroke = tuple[complex, complex, str]
Strokes = list[Stroke]

PROGRAM = """import turtle
turtle.tracer(0)
for line in open(__file__[:-2] + "txt"):
    x1, y1, x2, y2, color = line.split()
    turtle.pencolor(color)
    turtle.penup()
    turtle.goto(float(x1), float(y1))
    turtle.pendown()
    turtle.goto(float(x2), float(y2))
"""


def scribble(count: int, seed: int = 1) -> Strokes:
    """Long lines in four colours, which bury one another."""
    chance = random.Random(seed)

    def place() -> complex:
        return complex(chance.uniform(-280, 280), chance.uniform(-280, 280))

    colors = ("black", "red", "blue", "green")
    return [(place(), place(), chance.choice(colors)) for _ in range(count)]


def spiral(count: int, turns: int = 40) -> Strokes:
    """One line of short steps."""

    def place(step: int) -> complex:
        angle = math.tau * turns * step / count
        return 280 * step / count * complex(math.cos(angle), math.sin(angle))

    return [(place(step), place(step + 1), "black") for step in range(count)]


def redrawn(strokes: Strokes) -> Strokes:
    """Shuffled, reversed, and with every other stroke in two pieces."""
    pieces = [(end, start, color) for start, end, color in strokes[::2]]
    for start, end, color in strokes[1::2]:
        cut = start + (end - start) * 0.4
        pieces += [(end, cut, color), (start, cut, color)]
    return random.Random(2).sample(pieces, len(pieces))


def placed(strokes: Strokes) -> Strokes:
    """Moved, scaled and turned."""
    return [(a * (0.6 + 0.4j) + 30, b * (0.6 + 0.4j) + 30, color) for a, b, color in strokes]


ANYWHERE = ["--ignore-position", "--ignore-size", "--ignore-rotation"]
# Each attempt, how it is made from the model, the flags, and the status that is right.
ATTEMPTS: list[tuple[str, Callable[[Strokes], Strokes], list[str], int]] = [
    ("the same", list, [], 0),
    ("shuffled, reversed and split", redrawn, [], 0),
    ("less its last stroke", lambda strokes: strokes[:-1], [], 3),
    ("moved, scaled and turned, as allowed", placed, ANYWHERE, 0),
    ("the same, where that is not allowed", placed, [], 3),
    ("another scribble", lambda strokes: scribble(len(strokes), seed=3), [], 3),
]


def write_program(path: Path, strokes: Strokes) -> Path:
    lines = (f"{a.real} {a.imag} {b.real} {b.imag} {color}\n" for a, b, color in strokes)
    path.with_suffix(".txt").write_text("".join(lines))
    path.write_text(PROGRAM)
    return path


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def compare_pixels(program: str, files: list[Path]) -> bool:
    """Whether two programs' pictures have the same pixels. This is how most judges compare."""
    pictures = [file.with_suffix(".png") for file in files]
    for file, picture in zip(files, pictures):
        subprocess.run([program, "run", file, "--display", "none", "--save", picture], check=True)
    return ImageChops.difference(*map(Image.open, pictures)).getbbox() is None


def cell(program: str, files: list[Path], flags: list[str], status: int) -> str:
    """Our time, and that of comparing pixels. A wrong verdict of ours ends the benchmark."""

    def ours() -> None:
        ran = subprocess.run([program, "compare", *files, *flags], capture_output=True, text=True)
        if ran.returncode != status:
            sys.exit(f"status {ran.returncode}, not {status}:\n{ran.stdout}{ran.stderr}")

    by_pixels = seconds(lambda: compare_pixels(program, files))
    is_right = compare_pixels(program, files) == (status == 0)
    return f"{seconds(ours):.2f} s | {by_pixels:.2f} s{'' if is_right else ', wrong'}"


def main(program: str, folder: Path) -> None:
    print("| Model | Attempt |", *(f"{size:,} strokes | By pixels |" for size in SIZES))
    print("| --- " * (2 + 2 * len(SIZES)) + "|")
    figures: list[Callable[[int], Strokes]] = [scribble, spiral]
    for figure in figures:
        for name, change, flags, status in ATTEMPTS:
            cells = []
            for size in SIZES:
                model = write_program(folder / "model.py", figure(size))
                attempt = write_program(folder / "attempt.py", change(figure(size)))
                cells.append(cell(program, [model, attempt], flags, status))
            print(
                f"| A {figure.__name__} | {name.capitalize()} |", " | ".join(cells), "|", flush=True
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
