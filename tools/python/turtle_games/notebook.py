"""Shows what each cell of a notebook draws under that cell, as an animation."""

from __future__ import annotations

import os
import sys
import time
from _thread import get_ident
from time import sleep as real_sleep

from turtle_games import clock
from turtle_games.afresh import start_afresh
from turtle_games.link import SCREEN, link
from turtle_games.screen import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Cells:
    """The cell that is running, and those that have drawn."""

    # Nothing is known of the cell that imports the turtle, until it has run.
    running = ""
    drawn: set[str] = set()
    # The folder that the running cell is being filmed into, once it has used the turtle.
    folder: Any = None


def shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def is_present() -> bool:
    return hasattr(shell(), "kernel")


def install() -> None:
    link.commands.before_call = before_call
    shell().events.register("pre_run_cell", before_cell)
    shell().events.register("post_run_cell", after_cell)
    vars(time)["sleep"] = clock.NotAMethod(sleep)


def name_of(cell: Any) -> str:
    """What a cell is known by if it is run again: its id, if the editor gives one, or its text."""
    return str(getattr(cell, "cell_id", None) or cell.raw_cell)


def before_cell(cell: Any) -> None:
    Cells.running = name_of(cell)


def before_call(name: str) -> None:
    """At a cell's first call, start to film, on the last cell's picture or on a new one."""
    from tempfile import TemporaryDirectory

    if Cells.folder is not None:
        return
    Cells.folder = TemporaryDirectory(prefix="turtle-games-")
    is_run_again = Cells.running in Cells.drawn
    if is_run_again or link.closing.is_over or (name == "Turtle" and World.turtles):
        start_afresh(keeps_background=is_run_again)
    link.has_drawn = False
    link.request("film", os.path.join(Cells.folder.name, "cell.gif"))


def after_cell(result: Any) -> None:
    """Show the film, unless the cell only asked something of the turtle."""
    if Cells.folder is None:
        return
    try:
        link.request("end film")
        if link.has_drawn:
            Cells.drawn |= {name_of(result.info)} if result else set()
            link.call_alone("save", SCREEN, (os.path.join(Cells.folder.name, "cell.png"),))
            show(Cells.folder.name)
    finally:
        Cells.folder.cleanup()
        Cells.folder = None
        # The next cell's first call must be seen.
        link.channel.may_batch = False


def show(folder: str) -> None:
    """Put both pictures in the notebook itself. The still one is for viewers that show no HTML."""
    from base64 import b64encode
    from pathlib import Path

    gif, png = (
        b64encode(Path(folder, f"cell.{it}").read_bytes()).decode() for it in ("gif", "png")
    )
    forms = {
        "text/html": f'<img alt="The turtle\'s drawing" src="data:image/gif;base64,{gif}">',
        "image/png": png,
        "text/plain": "<The turtle's drawing>",
    }
    sys.modules["IPython.display"].display(forms, raw=True)


def sleep(seconds: float) -> None:
    """Sleep for real, since the rest of a notebook may need that, and let the film show it."""
    real_sleep(seconds)
    if Cells.folder is not None and link.main_thread == get_ident():
        link.wait("sleep", float(seconds))
