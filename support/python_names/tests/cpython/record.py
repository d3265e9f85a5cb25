#!/usr/bin/env python3
"""Records what CPython's turtle prints and draws for each program, beside it as NAME.txt.

usage: xvfb-run -a python3 record.py
"""

import contextlib
import io
import subprocess
import sys
import turtle
from pathlib import Path
from tkinter import Canvas
from typing import Optional


def colour_of(canvas: Canvas, item: int, option: str) -> str:
    name = canvas.itemcget(item, option)
    if not name:
        return "none"
    # Tk gives 16 bits for each of red, green and blue.
    return "#" + "".join(f"{part >> 8:02x}" for part in canvas.winfo_rgb(name))


def describe(canvas: Canvas, item: int) -> Optional[str]:
    """One canvas item, in the form that main.rs gives a mark. None if it shows nothing."""
    kind = canvas.type(item)
    if kind == "image":
        return None
    fill = colour_of(canvas, item, "fill")
    if fill == "none":
        return None
    numbers = canvas.coords(item)
    if kind == "text":
        # Tk puts text one pixel to the left.
        place = f"{numbers[0] + 1:.4f} {-numbers[1]:.4f}"
        return f"text {fill} {canvas.itemcget(item, 'text')} {place}"
    points = " ".join(f"{x:.4f} {-y:.4f}" for x, y in zip(numbers[::2], numbers[1::2]))
    outline = colour_of(canvas, item, "outline") + " " if kind == "polygon" else ""
    return f"{kind} {fill} {outline}{canvas.itemcget(item, 'width')} {points}"


def record(program: Path) -> None:
    turtle.setup(800, 600)
    turtle.delay(0)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(program.read_text(), {})
    for each in turtle.turtles():
        each.hideturtle()
    turtle.update()
    canvas = turtle.getcanvas()
    marks = [describe(canvas, item) for item in canvas.find_all()]
    drawn = "".join(f"{mark}\n" for mark in marks if mark)
    program.with_suffix(".txt").write_text(printed.getvalue() + drawn)


if len(sys.argv) > 1:
    record(Path(sys.argv[1]))
else:
    # A process each, since the module keeps state.
    for path in sorted(Path(__file__).parent.glob("programs/*.py")):
        subprocess.run([sys.executable, __file__, path], check=True)
