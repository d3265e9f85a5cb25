"""Decides what becomes of a program whose window has been closed."""

from __future__ import annotations

import os
import sys
from time import process_time

from turtle_games.errors import Ended, Terminator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# How many seconds of processor time a program may use with no window, between two questions.
LONGEST_UNSEEN = 2.0
# A program that has caught Terminator this many times is in a loop that will never let it out.
MOST_TERMINATORS = 100
# What a program's source has in it if it reads from the terminal.
READS_INPUT = r"(?<![\w.])input\s*\(|\bstdin\b|\bgetpass\b"

# Calls that are harmless on a closed window. Any other that gives nothing back draws.
HARMLESS = frozenset(
    "bye listen title tracer delay colormode save onclick onscreenclick ondrag onrelease onkey "
    "onkeypress onkeyrelease ontimer get_poly get_shapepoly textinput numinput".split()
)


class Closing:
    """Ends a drawing loop, and lets a program that asks in the terminal go on."""

    def __init__(self) -> None:
        self.folder = ""
        # What the program has asked to have called when its window is closed.
        self.on_close: Callable[[], object] | None = None
        # Whether the program outlives its window. It is found out when first needed.
        self.goes_on: bool | None = None
        self.unseen_since: float | None = None
        self.terminators = 0

    def note_input(self) -> None:
        """Note that the program is asking in the terminal, and so has someone with it."""
        self.goes_on = True
        self.unseen_since = None

    def tell_program(self) -> None:
        """Call the program's own function for a closed window, once. It then ends by itself."""
        on_close = self.on_close
        if on_close:
            self.on_close = None
            self.goes_on = True
            on_close()

    def check(self, draws: bool) -> None:
        """Raise Terminator if the program, having made a call on a closed window, is to end."""
        self.tell_program()
        if self.goes_on is None:
            self.goes_on = self.source_reads_input()
        if self.unseen_since is None:
            self.unseen_since = process_time()
        if (draws and not self.goes_on) or process_time() - self.unseen_since > LONGEST_UNSEEN:
            self.terminators += 1
            raise Terminator() if self.terminators < MOST_TERMINATORS else Ended()

    def source_reads_input(self) -> bool:
        """Whether any of the program's own modules looks as if it reads the terminal."""
        import re

        for module in list(sys.modules.values()):
            path = str(getattr(module, "__file__", ""))
            if path.endswith(".py") and os.path.dirname(os.path.realpath(path)) == self.folder:
                try:
                    with open(path, errors="replace") as file:
                        if re.search(READS_INPUT, file.read()):
                            return True
                except OSError:
                    continue
        return False
