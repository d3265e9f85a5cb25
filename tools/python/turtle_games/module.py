"""Puts together the module that a program imports as `turtle`."""

from __future__ import annotations

from functools import wraps
from importlib import import_module
from types import FunctionType, MethodType, ModuleType

from turtle_games.config import config_dict, settings
from turtle_games.errors import Terminator, TurtleGraphicsError, without_our_frames
from turtle_games.link import link
from turtle_games.manual import methods_of
from turtle_games.methods import add_methods, screen_method, turtle_method
from turtle_games.screen import Screen, Shape, TurtleScreen, _Screen, current_screen, setting_up
from turtle_games.tk import ScrolledCanvas
from turtle_games.tk_modules import TkModule
from turtle_games.turtles import RawTurtle, TNavigator, TPen, Turtle, default_turtle
from turtle_games.values import Vec2D

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from turtle_games.manual import Entry

# The screen's methods that the module has no function for. Most are names of the turtle's too.
ONLY_METHODS = frozenset({"clear", "reset", "onclick", "memory_limit"})
# The screen's methods with which a program starts a picture, and so may start a second one.
CLEARING = "clear clearscreen reset resetscreen setup".split()
SETTING = (
    "addshape bgcolor bgpic colormode delay mode register_shape screensize setworldcoordinates "
    "title tracer"
).split()
# What Python's turtle.py imports for itself, and programs then take from it.
IMPORTED_MODULES = "inspect math sys time types warnings".split()
TK_MODULES = {"TK": "tkinter", "simpledialog": "tkinter.simpledialog"}
IMPORTED_NAMES = {
    **dict.fromkeys(("isfile", "join", "split"), "os.path"),
    "Path": "pathlib",
    "contextmanager": "contextlib",
    "deepcopy": "copy",
}


def imported_by_turtle_py(name: str) -> Any:
    """Give something that the module has only because Python's does. It is imported on demand."""
    if name in IMPORTED_MODULES:
        return import_module(name)
    if name in TK_MODULES:
        return TkModule(TK_MODULES[name])
    if name in IMPORTED_NAMES:
        return getattr(import_module(IMPORTED_NAMES[name]), name)
    raise AttributeError(f"module 'turtle' has no attribute {name!r}")


def write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    """Write each method's help into a Python file, for translating."""
    texts = {}
    for owner, label in ((TurtleScreen, "_Screen"), (RawTurtle, "Turtle")):
        for name, method in vars(owner).items():
            if callable(method) and not name.startswith("_"):
                texts[f"{label}.{name}"] = method.__doc__
    with open(f"{filename}.py", "w", encoding="utf-8") as file:
        file.write(f"docsdict = {texts!r}\n")


# What `from turtle import *` gives, apart from the functions.
EXPORTED: dict[str, Any] = {
    "Pen": Turtle,
    "RawPen": RawTurtle,
    "RawTurtle": RawTurtle,
    "Screen": Screen,
    "ScrolledCanvas": ScrolledCanvas,
    "Shape": Shape,
    "Terminator": Terminator,
    "Turtle": Turtle,
    "TurtleScreen": TurtleScreen,
    "Vec2D": Vec2D,
    "write_docstringdict": write_docstringdict,
}
# What programs reach by name.
NOT_EXPORTED: dict[str, Any] = {
    "TNavigator": TNavigator,
    "TPen": TPen,
    "TurtleGraphicsError": TurtleGraphicsError,
    "_CFG": settings,
    "_Screen": _Screen,
    "config_dict": config_dict,
}


def function_for(name: str, owner: Callable[[], Any], method: Any) -> Callable[..., Any]:
    """Make one of the module's functions, which calls a method of the default turtle or screen."""

    def function(*arguments: Any, **keywords: Any) -> Any:
        return getattr(owner(), name)(*arguments, **keywords)

    function.__name__ = function.__qualname__ = name
    function.__module__ = "turtle"
    function.__doc__ = method.__doc__
    # With this, help shows the method's parameters.
    vars(function)["__wrapped__"] = MethodType(method, owner)
    return function


def bye() -> None:
    """Close the window. As in Python, closing it a second time raises Terminator."""
    if link.closing.said_bye:
        link.closing.terminate()
    current_screen().bye()


def names_in(entries: list[Entry]) -> list[str]:
    return [name for entry in entries for name in entry.names]


def build(stub: str) -> ModuleType:
    """Make the module, with the methods that the text of `turtle.pyi` has."""
    turtle_methods = methods_of("RawTurtle", stub)
    screen_methods = methods_of("TurtleScreen", stub)
    add_methods(RawTurtle, turtle_methods, turtle_method)
    add_methods(TurtleScreen, screen_methods, screen_method)
    for name in CLEARING + SETTING:
        setattr(TurtleScreen, name, setting_up(getattr(TurtleScreen, name), name in CLEARING))
    exported = dict(EXPORTED)
    for name in set(names_in(screen_methods)) - ONLY_METHODS:
        exported[name] = function_for(name, current_screen, getattr(TurtleScreen, name))
    for name in names_in(turtle_methods):
        exported[name] = function_for(name, default_turtle, getattr(RawTurtle, name))
    exported["bye"] = bye
    module = ModuleType("turtle", "Turtle graphics, drawn by turtle-games.")
    vars(module).update(
        exported, **NOT_EXPORTED, __all__=sorted(exported), __getattr__=imported_by_turtle_py
    )
    module.__file__ = "<turtle-games>/turtle.py"
    return module


def hide_our_frames(turtle: ModuleType) -> None:
    """Keep our lines out of tracebacks where an editor or a prompt prints those in its own way."""
    for owner in (turtle, RawTurtle, Turtle, TurtleScreen):
        for name, value in list(vars(owner).items()):
            if isinstance(value, FunctionType) and name != "__getattr__":
                setattr(owner, name, with_short_tracebacks(value))


def with_short_tracebacks(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*arguments, **keywords)
        except BaseException as error:
            error.__traceback__ = without_our_frames(error.__traceback__)
            raise

    return call
