"""Passes on what the program prints and is given, for a page or a paused window."""

from __future__ import annotations

import builtins
import sys
from contextlib import suppress

from turtle_games.link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from turtle_games.story import Follower

# In characters. A page keeps less than this, so any more would be sent in vain.
LONGEST_TEXT = 1_100_000


class Printing:
    """One `print` is one step, however many pieces it writes."""

    def __init__(self, follower: Follower) -> None:
        self.follower = follower
        self.real_print = builtins.print
        self.has_untold_text = False

    def install(self) -> None:
        vars(builtins)["print"] = self.print
        for stream in (sys.stdout, sys.stderr):
            with suppress(AttributeError):
                self.listen_to(stream)

    def print(self, *values: Any, **options: Any) -> None:
        """Print values as Python's own print does."""
        self.real_print(*values, **options)
        self.take_step()

    def listen_to(self, stream: Any) -> None:
        real_write = stream.write

        def write(text: str) -> Any:
            written = real_write(text)
            writer = sys._getframe(1)
            is_printing = writer.f_code is Printing.print.__code__
            caller = (writer.f_back or writer) if is_printing else writer
            # Our own messages are left out, and so are warnings, which name the user's folders.
            is_ours = caller.f_globals.get("__package__") == "turtle_games"
            if not is_ours and (stream is not sys.stderr or link.sources.is_shown(caller)):
                self.say("printed", text)
                if not is_printing:
                    self.take_step()
            return written

        stream.write = write

    def say(self, voice: str, text: str) -> None:
        if link.main_thread:
            link.channel.batch.append((voice, None, (str.__str__(text)[:LONGEST_TEXT],)))
            self.has_untold_text = True

    def take_step(self) -> None:
        if self.has_untold_text:
            self.has_untold_text = False
            self.follower.step_here()

    def note_answer(self, prompt: str, answer: str) -> None:
        """Take a step for a question that has been answered."""
        self.say("printed", prompt)
        self.say("typed", answer + "\n")
        self.take_step()
