"""Stands in for the tkinter package. Constants and dialogs work, and the rest says why not."""

from __future__ import annotations

from types import ModuleType

from turtle_games.clock import main_loop
from turtle_games.dialogs import MESSAGEBOX, SIMPLEDIALOG
from turtle_games.errors import TclError, needs_tk
from turtle_games.tk import Root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# Each of these constants is its own name in small letters.
WORDS = (
    "N S W E NW SW NE SE NS EW NSEW CENTER NONE X Y BOTH LEFT TOP RIGHT BOTTOM RAISED SUNKEN FLAT "
    "RIDGE GROOVE SOLID HORIZONTAL VERTICAL NUMERIC CHAR WORD BASELINE INSIDE OUTSIDE SEL END "
    "INSERT CURRENT ANCHOR ALL NORMAL DISABLED ACTIVE HIDDEN CASCADE CHECKBUTTON COMMAND "
    "RADIOBUTTON SEPARATOR SINGLE BROWSE MULTIPLE EXTENDED DOTBOX UNDERLINE PIESLICE CHORD ARC "
    "FIRST LAST BUTT PROJECTING ROUND BEVEL MITER MOVETO SCROLL UNITS PAGES"
).split()
CONSTANTS = {
    **{word: word.lower() for word in WORDS},
    **dict.fromkeys(("YES", "TRUE", "ON"), 1),
    **dict.fromkeys(("NO", "FALSE", "OFF"), 0),
    "SEL_FIRST": "sel.first",
    "SEL_LAST": "sel.last",
    **dict.fromkeys(("TkVersion", "TclVersion"), 8.6),
}
# What `from tkinter import *` gives that only Tk can be.
CLASSES = (
    "BitmapImage BooleanVar Button Canvas Checkbutton DoubleVar Entry Event Frame Image IntVar "
    "Label LabelFrame Listbox Menu Menubutton Message Misc OptionMenu PanedWindow PhotoImage "
    "Radiobutton Scale Scrollbar Spinbox StringVar Text Toplevel Variable Widget"
).split()
# What works in each module.
CONTENTS: dict[str, dict[str, Any]] = {
    "tkinter": {**CONSTANTS, "TclError": TclError, "Tk": Root, "mainloop": main_loop},
    "_tkinter": {"TclError": TclError},
    "tkinter.constants": CONSTANTS,
    "tkinter.messagebox": MESSAGEBOX,
    "tkinter.simpledialog": SIMPLEDIALOG,
}
SUBMODULES = "colorchooser constants filedialog font messagebox scrolledtext simpledialog ttk"
NAMES = frozenset({"tkinter", "_tkinter", *(f"tkinter.{name}" for name in SUBMODULES.split())})


def refusing_class(full_name: str) -> type:
    """Make a class that can be imported and inherited from, and that fails where it is used."""

    def refuse(self: Any, *arguments: Any, **keywords: Any) -> NoReturn:
        raise needs_tk(full_name)

    return type(full_name.rpartition(".")[2], (), {"__init__": refuse})


class TkModule(ModuleType):
    """One of tkinter's modules."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        contents = CONTENTS.get(name, {})
        classes = CLASSES if name == "tkinter" else []
        vars(self).update(contents, __all__=[*contents, *classes])

    def __getattr__(self, name: str) -> Any:
        full_name = f"{self.__name__}.{name}"
        if name.startswith("__"):
            raise AttributeError(name)
        # Python's turtle imports some of these, so programs use them with no import of their own.
        if full_name in NAMES:
            return vars(self).setdefault(name, TkModule(full_name))
        return vars(self).setdefault(name, refusing_class(full_name))
