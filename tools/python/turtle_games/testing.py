"""For tests of drawing code: find out what a function draws, and compare that with a model.

from turtle_games.testing import picture_of
from house import draw_house

def test_house():
    picture = picture_of(draw_house, 100)
    assert len(picture.fills) == 2
    assert picture.compare("model.svg", allow=["position"])
"""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any

from turtle_games import turtle
from turtle_games.afresh import start_afresh
from turtle_games.link import SCREEN, link
from turtle_games.values import Vec2D

ALLOWANCES = ("position", "size", "rotation", "shade", "color", "colour", "width")
# The statuses of `turtle-games compare`.
SAME = 0
DIFFERENT = 3

link.is_under_test = True


@dataclass(frozen=True)
class Line:
    """One straight stroke. A circle is many of these."""

    start: Vec2D
    end: Vec2D
    color: str
    width: float

    @property
    def length(self) -> float:
        """How long it is, in pixels."""
        return round(abs(self.end - self.start), 6)


@dataclass(frozen=True)
class Dot:
    """A dot, with its diameter as its size."""

    center: Vec2D
    color: str
    size: float


@dataclass(frozen=True)
class Fill:
    """A filled shape, or a stamp."""

    corners: tuple[Vec2D, ...]
    color: str


@dataclass(frozen=True)
class Text:
    """What `write` wrote."""

    text: str
    position: Vec2D
    color: str


@dataclass(frozen=True)
class Comparison:
    """How a picture differs from a model. It is true if they are the same."""

    is_same: bool
    is_near_miss: bool
    # From 0 to 100.
    likeness: int
    # What `turtle-games compare` prints.
    explanation: str

    def __bool__(self) -> bool:
        return self.is_same

    def __repr__(self) -> str:
        return self.explanation


@dataclass
class Picture:
    """What has been drawn, each kind in its order. Places are in pixels, to six decimals."""

    background: str
    svg: bytes = field(repr=False)
    lines: list[Line] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    fills: list[Fill] = field(default_factory=list)
    stamps: list[Fill] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)

    def compare(
        self, model: Picture | str | os.PathLike[str], allow: Iterable[str] = ()
    ) -> Comparison:
        """Compare it with another picture, or with a .py or .svg file, as `compare` does.

        `allow` says what may differ: position, size, rotation, shade, color or width.
        """
        with scratch_folder() as folder:
            attempt = Path(folder, "attempt.svg")
            attempt.write_bytes(self.svg)
            model_file = Path(folder, "model.svg") if isinstance(model, Picture) else Path(model)
            if isinstance(model, Picture):
                model_file.write_bytes(model.svg)
            return compare_files(model_file, attempt, flags_for(allow))


def picture_of(draw: Callable[..., object], *arguments: Any, **keywords: Any) -> Picture:
    """Wipe the screen, call a function with these arguments, and give what it draws."""
    turtle.Screen()
    start_afresh()
    draw(*arguments, **keywords)
    return current_picture()


def current_picture() -> Picture:
    """Give all that is on the screen now."""
    with scratch_folder() as folder:
        link.call_alone("save", SCREEN, (os.path.join(folder, "picture.svg"),))
        background, marks = link.request("marks")
        picture = Picture(background, Path(folder, "picture.svg").read_bytes())
    for kind, places, color, detail in marks:
        add_mark(picture, kind, tuple(Vec2D(*place) for place in places), color, detail)
    return picture


def add_mark(
    picture: Picture, kind: str, points: tuple[Vec2D, ...], color: str, detail: Any
) -> None:
    """Add a mark as `src/marks.rs` sends it. Its detail is a width or a text."""
    if kind == "line":
        steps = zip(points, points[1:])
        picture.lines += [Line(start, end, color, detail) for start, end in steps if start != end]
    elif kind == "dot":
        picture.dots.append(Dot(points[0], color, detail))
    elif kind == "text":
        picture.texts.append(Text(detail, points[0], color))
    else:
        (picture.fills if kind == "fill" else picture.stamps).append(Fill(points, color))


def flags_for(allow: Iterable[str]) -> list[str]:
    words = [allow] if isinstance(allow, str) else list(allow)
    for word in words:
        if word not in ALLOWANCES:
            raise ValueError(f"allow takes {', '.join(ALLOWANCES)}, and not {word!r}")
    return [f"--ignore-{word}" for word in dict.fromkeys(words)]


def compare_files(model: Path, attempt: Path, flags: list[str]) -> Comparison:
    files = [str(model), str(attempt)]
    command = [link.program, "compare", "--python", sys.executable, *flags, "--", *files]
    ran = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if ran.returncode not in (SAME, DIFFERENT):
        raise ValueError(f"the pictures can't be compared:\n{ran.stderr.strip()}")
    told = ran.stdout.strip()
    if ran.returncode == SAME:
        return Comparison(True, False, 100, told)
    # It is like "a near miss, with a likeness of 97 out of 100".
    last_line = told.splitlines()[-1]
    return Comparison(False, "near miss" in last_line, int(last_line.split()[-4]), told)


@contextmanager
def scratch_folder() -> Iterator[str]:
    """Give a folder for a moment. Windows can refuse to delete it, which must fail no test."""
    folder = mkdtemp(prefix="turtle-games-")
    try:
        yield folder
    finally:
        rmtree(folder, ignore_errors=True)
