"""Decides what becomes of a program whose window has been closed.

A drawing call on a closed window has one of three outcomes:

1. The program has asked for a second window (`wants_window`), and `screen.py` opens one.
2. The user closed it, and the program can do without it (`goes_on`). The call draws unseen.
3. Otherwise it raises Terminator. Catching that is one way to ask for a second window.
"""

from __future__ import annotations

from time import process_time

from turtle_games.errors import Ended, Terminator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

# How many seconds of processor time a program may use with no window, between two questions.
LONGEST_UNSEEN = 2.0
# A program that has caught Terminator this many times is in a loop that will never let it out.
MOST_TERMINATORS = 100

# Calls that are harmless on a closed window. Any other that gives nothing back draws.
HARMLESS = frozenset(
    "bye listen title tracer delay colormode save onclick onscreenclick ondrag onrelease onkey "
    "onkeypress onkeyrelease ontimer get_poly get_shapepoly textinput numinput "
    "bind_key bind_mouse".split()
)


class Closing:
    """Ends a drawing loop, and lets a program that has asked in the terminal go on."""

    # TurtleScreen. Programs set its _RUNNING to True when they want a second window.
    screen_class: Any

    def __init__(self) -> None:
        # What the program has asked to have called when its window is closed.
        self.on_close: Callable[[], object] | None = None
        # Whether the program can do without its window, as one that asks in the terminal can.
        self.needs_no_window = False
        self.said_bye = False
        # Whether the window has closed, or a main loop with nobody to close it has ended.
        self.is_over = False
        # Whether Screen() has been called since then.
        self.has_new_screen = False
        self.unseen_since: float | None = None
        self.terminators = 0

    def goes_on(self) -> bool:
        """Whether the program may draw on unseen. After its own bye(), none may."""
        return self.needs_no_window and not self.said_bye

    def wants_window(self, sets_up_screen: bool) -> bool:
        """Whether a call is to open a second window. Screen() asks only if it is then set up."""
        has_asked = self.screen_class._RUNNING or (sets_up_screen and self.has_new_screen)
        return self.is_over and has_asked

    def note_input(self) -> None:
        """Note that the program is asking in the terminal, and so has someone with it."""
        self.needs_no_window = True
        self.unseen_since = None

    def note_closed(self) -> None:
        self.screen_class._RUNNING = False
        self.is_over = True

    def note_reopened(self) -> None:
        self.screen_class._RUNNING = True
        self.said_bye = self.is_over = self.has_new_screen = False
        self.unseen_since = None

    def tell_program(self) -> None:
        """Call the program's own function for a closed window, once. It then ends by itself."""
        on_close = self.on_close
        if on_close:
            self.on_close = None
            self.needs_no_window = True
            on_close()

    def check(self, draws: bool) -> None:
        """Raise Terminator if the program, having made a call on a closed window, is to end."""
        self.tell_program()
        if self.unseen_since is None:
            self.unseen_since = process_time()
        if (draws and not self.goes_on()) or process_time() - self.unseen_since > LONGEST_UNSEEN:
            self.terminate()

    def terminate(self) -> NoReturn:
        """Raise Terminator. As in Python, a program that catches it may open another window."""
        self.screen_class._RUNNING = True
        self.terminators += 1
        raise Terminator() if self.terminators < MOST_TERMINATORS else Ended()
