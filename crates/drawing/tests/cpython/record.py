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


def describe(canvas, item):
    """One canvas item, in the form that main.rs gives a mark. None if it shows nothing."""
    def colour(option):
        name = canvas.itemcget(item, option)
        return "#%02x%02x%02x" % tuple(part >> 8 for part in canvas.winfo_rgb(name)) if name else "none"

    kind, flat = canvas.type(item), canvas.coords(item)
    if kind == "image" or colour("fill") == "none":
        return None
    points = " ".join(f"{x:.4f} {-y:.4f}" for x, y in zip(flat[::2], flat[1::2]))
    if kind == "text":  # Tk puts text one pixel to the left
        return f"text {colour('fill')} {canvas.itemcget(item, 'text')} {flat[0] + 1:.4f} {-flat[1]:.4f}"
    outline = colour("outline") + " " if kind == "polygon" else ""
    return f"{kind} {colour('fill')} {outline}{canvas.itemcget(item, 'width')} {points}"


def record(program):
    turtle.setup(800, 600)
    turtle.delay(0)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(program.read_text(), {})
    for each in turtle.turtles():
        each.hideturtle()
    turtle.update()
    canvas = turtle.getcanvas()
    marks = filter(None, (describe(canvas, item) for item in canvas.find_all()))
    program.with_suffix(".txt").write_text(printed.getvalue() + "".join(f"{mark}\n" for mark in marks))


if len(sys.argv) > 1:
    record(Path(sys.argv[1]))
else:  # A process each, since the module keeps state.
    for path in sorted(Path(__file__).parent.glob("programs/*.py")):
        subprocess.run([sys.executable, __file__, path], check=True)
