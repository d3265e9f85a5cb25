"""The turtle at a `>>>` prompt: Python's own, IDLE's or Thonny's."""

from __future__ import annotations

import _thread
import sys
from contextlib import suppress
from time import sleep as real_sleep

from turtle_games.afresh import start_afresh
from turtle_games.errors import Ended, Lost, Terminator
from turtle_games.link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

# How many seconds pass between two looks for a key, a click or a timer while the prompt waits.
LOOKS_EVERY = 0.02


class Prompt:
    """The frame of the latest command that used the turtle."""

    command: FrameType | None = None


def is_present() -> bool:
    """Whether this Python has a prompt, or will have one when its program ends."""
    has_a_shell = "idlelib.run" in sys.modules or "thonny" in sys.modules
    return hasattr(sys, "ps1") or bool(sys.flags.inspect) or has_a_shell


def install() -> None:
    link.commands.before_call = before_call
    link.channel.batch.append(("keys to prompt", None, (True,)))
    link.commands.idle_thread = _thread.start_new_thread(handle_events_between_commands, ())


def before_call(name: str) -> None:
    """Open a new window for a new command, if the old one has been closed."""
    commands = commands_leading_to(sys._getframe())
    if not commands or Prompt.command in commands or _thread.get_ident() != link.main_thread:
        return
    Prompt.command = commands[0]
    link.request("catch up")
    if link.closing.is_over:
        start_afresh()


def commands_leading_to(frame: FrameType | None) -> list[FrameType]:
    """The typed commands or whole programs that a frame is part of, innermost first."""
    commands = []
    while frame is not None:
        if frame.f_globals.get("__name__") == "__main__" and frame.f_code.co_name == "<module>":
            commands.append(frame)
        frame = frame.f_back
    return commands


def handle_events_between_commands() -> None:
    """Run the handlers of keys, clicks and timers for as long as no command is drawing."""
    with suppress(Lost):
        while True:
            real_sleep(LOOKS_EVERY)
            running = commands_leading_to(sys._current_frames().get(link.main_thread))
            if link.functions and Prompt.command not in running:
                with suppress(Terminator, Ended):
                    link.run_due_handlers()
