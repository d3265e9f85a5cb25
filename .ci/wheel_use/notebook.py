"""Executes a notebook with an installed wheel, saves it, and looks at what the file holds."""

import base64
import io
import json
import re
from importlib import import_module
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

WHOLE_PROGRAM = "t = turtle.Turtle()\nt.pensize(9)\nt.circle(60)\nturtle.done()"
CELLS = {
    "import": "from turtle_games import turtle",
    "first": "turtle.pensize(9)\nturtle.forward(150)",
    "question": "turtle.xcor()",
    "more": "turtle.left(90)\nturtle.forward(100)",
    "first again": "turtle.pensize(9)\nturtle.forward(150)",
    "program": WHOLE_PROGRAM,
    "program again": WHOLE_PROGRAM,
    "mistake": "t.forward(50)\nt.color('rde')",
    "no tracer": "turtle.tracer(0)",
    "question first": "t.heading()\nt.forward(50)",
}


def execute() -> dict[str, list[dict[str, Any]]]:
    """Give each cell's outputs, as they are in the saved file."""
    nbformat, nbclient = import_module("nbformat"), import_module("nbclient")
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS.values())])
    nbclient.execute(notebook, allow_errors=True, timeout=120)
    nbformat.write(notebook, "drawing.ipynb")
    saved = json.loads(Path("drawing.ipynb").read_text())
    return {name: cell["outputs"] for name, cell in zip(CELLS, saved["cells"])}


def picture_in(outputs: list[dict[str, Any]]) -> Image.Image:
    """Give a cell's still picture, which must be the last of several frames in its animation."""
    (forms,) = (it["data"] for it in outputs if it["output_type"] == "display_data")
    (address,) = re.findall(r'src="data:image/gif;base64,([^"]+)"', "".join(forms["text/html"]))
    film: Any = Image.open(io.BytesIO(base64.b64decode(address)))
    still = Image.open(io.BytesIO(base64.b64decode(forms["image/png"]))).convert("RGB")
    assert film.n_frames > 2, film.n_frames
    film.seek(film.n_frames - 1)
    assert ink_of(film.convert("RGB")) == ink_of(still)
    return still


def ink_of(picture: Image.Image) -> tuple[int, int]:
    """The width and the height of what is drawn, in tens of pixels."""
    left, top, right, bottom = ImageChops.invert(picture).getbbox() or (0, 0, 0, 0)
    return round((right - left) / 10), round((bottom - top) / 10)


outputs = execute()
assert outputs["import"] == [], outputs["import"]
assert [it["output_type"] for it in outputs["question"]] == ["execute_result"]
sizes = [ink_of(picture_in(outputs[name])) for name in ("first", "more", "program", "mistake")]
assert sizes == [(16, 1), (16, 11), (13, 13), (6, 1)], sizes
for name in ("first", "program"):
    assert picture_in(outputs[name]) == picture_in(outputs[f"{name} again"]), name
assert "there is no colour" in outputs["mistake"][0]["evalue"]
assert [it["output_type"] for it in outputs["question first"]] == ["display_data"]
print("The notebook shows each cell's drawing, and the same one when a cell is run again.")
