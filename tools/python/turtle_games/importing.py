"""Has every import of turtle or tkinter find ours, even one that loads the module afresh."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec

from turtle_games.errors import OUR_FILES
from turtle_games.screen import TurtleScreen
from turtle_games.tk_modules import NAMES, TkModule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any


class Importer:
    """A finder and a loader, with the methods that Python's import system calls."""

    def __init__(self, turtle: ModuleType) -> None:
        self.turtle = turtle

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != "turtle" and name not in NAMES:
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=name == "tkinter")

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self.turtle if spec.name == "turtle" else TkModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        # Loading the turtle afresh is one way to get a second window.
        if module is self.turtle:
            TurtleScreen._RUNNING = True


class SourceImporter:
    """Loads those of our modules that few programs want, from the text that turtle-games sent."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = {f"turtle_games.{name}": text for name, text in sources.items()}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name in self.sources else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        file = OUR_FILES + module.__name__.partition(".")[2] + ".py"
        exec(compile(self.sources[module.__name__], file, "exec"), vars(module))


def install(turtle: ModuleType) -> None:
    """Put our modules ahead of all others, and import the turtle."""
    sys.meta_path.insert(0, Importer(turtle))
    sys.modules.pop("turtle", None)
    __import__("turtle")
