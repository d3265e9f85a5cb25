"""The settings that a file named turtle.cfg in the current folder can change."""

from __future__ import annotations

import os

from turtle_games.link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULTS: dict[str, Any] = {
    "width": 0.5,
    "height": 0.75,
    "canvwidth": 400,
    "canvheight": 300,
    "mode": "standard",
    "colormode": 1.0,
    "delay": 10,
    "undobuffersize": 1000,
    "shape": "classic",
    "pencolor": "black",
    "fillcolor": "black",
    "resizemode": "noresize",
    "visible": True,
    "title": "Python Turtle Graphics",
}
WORDS = {"True": True, "False": False, "None": None, "''": "", '""': ""}

settings = dict(DEFAULTS)


def load() -> None:
    """Take the settings from turtle.cfg, if there is one."""
    if os.path.isfile("turtle.cfg"):
        settings.update(config_dict("turtle.cfg"))


def changed(*names: str) -> dict[str, Any]:
    """Give those of the named settings that are not as usual."""
    return {name: settings[name] for name in names if settings[name] != DEFAULTS[name]}


def config_dict(filename: str) -> dict[str, Any]:
    """Read a file of `name = value` lines."""
    found = {}
    for line in link.request("read text", os.path.abspath(filename)).splitlines():
        name, equals, value = line.strip().partition("=")
        if equals and not name.startswith("#"):
            found[name.strip()] = read_value(value.strip())
        elif name and not name.startswith("#"):
            print(f"{filename} has a line with no = in it: {name!r}")
    return found


def read_value(text: str) -> Any:
    """Read a constant or a number. Anything else is text."""
    if text in WORDS:
        return WORDS[text]
    try:
        return float(text) if "." in text else int(text)
    except ValueError:
        return text
