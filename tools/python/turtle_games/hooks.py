"""Keeps the picture up to date when a program asks for a line, forks or ends at once."""

from __future__ import annotations

import _thread
import builtins
import os
import sys

from turtle_games.clock import NotAMethod
from turtle_games.link import link
from turtle_games.screen import before_question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

real_input = builtins.input
real_exit = os._exit


def install(before_exit: Callable[[], None]) -> None:
    """Put our own `input` and `os._exit` in place. The second calls `before_exit` first."""

    def exit_at_once(status: int) -> NoReturn:
        before_exit()
        real_exit(status)

    vars(builtins)["input"] = NotAMethod(input)
    vars(os)["_exit"] = exit_at_once
    link.stepping.start_story = start_story
    # A program that is stopped has then lost no whole line that it printed.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(line_buffering=True)


def start_story() -> None:
    """Start to tell of calls, variables and printed text. Only the main thread can be followed."""
    if _thread.get_ident() != link.main_thread:
        return
    stepping = link.stepping
    stepping.start_story = None
    from turtle_games.printing import Printing
    from turtle_games.story import Follower

    follower = Follower()
    printing = Printing(follower)
    stepping.own_line = follower.own_line
    stepping.place_of = follower.place_of_error
    stepping.note_answer = printing.note_answer
    if link.sources.main_file not in link.sources.sent:
        link.sources.send_text(link.sources.main_file)
    printing.install()
    follower.start()


def input(prompt: Any = "", /) -> str:
    """Read a line from standard input, after showing any prompt."""
    question = str(prompt)
    before_question(question)
    try:
        answer = real_input(question)
    finally:
        link.closing.note_input()
    link.stepping.note_answer(question, answer)
    return answer


def guard_against_forks(pipes: tuple[int, ...] = ()) -> None:
    """Have a forked process sleep for real and send nothing, since the channel is its parent's.

    It closes these pipes, or the other side would take the parent to be alive while it is.
    """
    still_open = list(pipes)

    def leave_the_turtle_to_the_parent() -> None:
        link.main_thread = 0
        link.channel.sending = _thread.RLock()
        link.calling = _thread.RLock()
        link.channel.refuse("only the program's first process can use the turtle")
        vars(os)["_exit"] = real_exit
        if isinstance(builtins.input, NotAMethod):
            vars(builtins)["input"] = real_input
        while still_open:
            os.close(still_open.pop())

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=leave_the_turtle_to_the_parent)


def is_forked() -> bool:
    return link.main_thread == 0
