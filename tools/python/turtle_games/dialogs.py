"""tkinter's messagebox and simpledialog, which ask where textinput does."""

from __future__ import annotations

import sys

from turtle_games.link import link
from turtle_games.screen import current_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}


def show(title: Any = "", message: Any = "", **options: Any) -> str:
    """Show a message. Only a window waits for it to be read."""
    link.request("catch up")
    if link.takes_input:
        current_screen().textinput(title, f"{message} (Enter)")
    else:
        print(f"{title}: {message}", file=sys.stderr)
    return "ok"


def question(yes: Any, no: Any, cancelled: Any) -> Callable[..., Any]:
    """Make a function that asks for yes or no, and gives one of these answers."""

    def ask(title: Any = "", message: Any = "", **options: Any) -> Any:
        while (typed := current_screen().textinput(title, f"{message} (y/n)")) is not None:
            is_yes = YES_OR_NO.get(typed.strip().lower())
            if is_yes is not None:
                return yes if is_yes else no
        return cancelled

    return ask


def askstring(title: Any, prompt: Any, initialvalue: Any = None, **options: Any) -> Any:
    """Ask for text. An empty answer takes the initial value, if there is one."""
    if initialvalue is None:
        return current_screen().textinput(title, prompt)
    typed = current_screen().textinput(title, f"{prompt} [{initialvalue}]")
    return str(initialvalue) if typed == "" else typed


def askfloat(title: Any, prompt: Any, **options: Any) -> Any:
    """Ask for a number."""
    limits = [options.get(name) for name in ("initialvalue", "minvalue", "maxvalue")]
    return current_screen().numinput(title, prompt, *limits)


def askinteger(title: Any, prompt: Any, **options: Any) -> int | None:
    """Ask for a whole number."""
    number = askfloat(title, prompt, **options)
    while number is not None and number % 1:
        number = askfloat(title, f"It must be a whole number. {prompt}", **options)
    return None if number is None else int(number)


MESSAGEBOX = {
    **dict.fromkeys(("showinfo", "showwarning", "showerror"), show),
    **dict.fromkeys(("askyesno", "askokcancel", "askretrycancel"), question(True, False, False)),
    "askyesnocancel": question(True, False, None),
    "askquestion": question("yes", "no", "no"),
    **{name.upper(): name for name in "yes no ok cancel info warning error question".split()},
}
SIMPLEDIALOG = {"askstring": askstring, "askfloat": askfloat, "askinteger": askinteger}
