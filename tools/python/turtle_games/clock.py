"""Puts the time module on the program's clock, which skips a sleep that nobody would see."""

from __future__ import annotations

import _thread
import time
from time import sleep as real_sleep

from turtle_games.link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Waits are cut into pieces this long, if other threads may draw or Ctrl+C may be caught.
TURN = 0.01
NANOSECONDS = 1_000_000_000
FOR_EVER = float("inf")

# Anything put in this ends the main loop, and leaves the window open.
quit_requests: list[bool] = []


def install() -> None:
    """Replace the time module's functions."""
    vars(time)["sleep"] = NotAMethod(sleep)
    for name in ("time", "monotonic", "perf_counter"):
        vars(time)[name] = ahead(getattr(time, name), float)
        vars(time)[name + "_ns"] = ahead(getattr(time, name + "_ns"), in_nanoseconds)
    for name in ("localtime", "gmtime", "ctime"):
        vars(time)[name] = of_now(getattr(time, name))
    real_strftime = time.strftime
    vars(time)["strftime"] = NotAMethod(
        lambda form, when=None: real_strftime(form, when or time.localtime())
    )


def in_nanoseconds(seconds: float) -> int:
    return round(seconds * NANOSECONDS)


def ahead(real_clock: Callable[[], float], convert: Callable[[float], float]) -> Any:
    """Make a clock that is ahead of a real one by all that has been skipped, less any pauses."""
    return NotAMethod(lambda: real_clock() + convert(seconds_ahead()))


def seconds_ahead() -> float:
    if link.clock_is_behind and not link.is_waiting and _thread.get_ident() == link.main_thread:
        link.request("catch up")
    return link.seconds_ahead


def of_now(real_function: Callable[[float], Any]) -> Any:
    """Make a function such as localtime take the program's time when it is given none."""
    return NotAMethod(
        lambda seconds=None: real_function(time.time() if seconds is None else seconds)
    )


class NotAMethod:
    """A function that, like a built-in one, doesn't become a method when a class holds it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.__name__ = function.__name__

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


def must_wait_briefly() -> bool:
    # One thread is the channel's.
    return _thread._count() > 1 or link.commands.waits_briefly


def sleep(seconds: float) -> None:
    """Let time pass on the program's clock. Only the main thread moves that clock."""
    is_a_time = isinstance(seconds, (int, float)) and 0 <= seconds < NANOSECONDS
    # Once its window has gone, someone may still be reading what the program prints.
    has_lost_window = link.took_input and link.is_closed
    has_a_clock = link.channel.is_open and _thread.get_ident() == link.main_thread
    if not is_a_time or has_lost_window or not has_a_clock:
        return real_sleep(seconds)
    left = round(float(seconds), 6)
    while left > TURN and must_wait_briefly():
        link.wait("sleep", TURN)
        left -= TURN
        real_sleep(0.0001)
    link.wait("sleep", left)


def main_loop() -> None:
    """Wait for events and handle them, until the window is closed or no more can come."""
    if _thread.get_ident() != link.main_thread:
        raise RuntimeError("only the main thread can run the turtle's main loop")
    if not link.commands.idle_thread or link.handlers_running:
        return handle_events_to_the_end()
    # Only now is it sure that the prompt is not using the terminal.
    link.request("keys to prompt", False)
    try:
        handle_events_to_the_end()
    finally:
        link.request("keys to prompt", True)


def handle_events_to_the_end() -> None:
    end = link.request("end of main loop")
    quit_requests.clear()
    while not quit_requests and link.wait("wait", end, TURN if must_wait_briefly() else FOR_EVER):
        # However deep it is, or a handler that starts a new main loop would wait in vain.
        link.run_due_handlers(deepest=FOR_EVER)
        if must_wait_briefly():
            real_sleep(0.0001)
    if link.is_closed:
        link.closing.tell_program()
    elif not quit_requests:
        link.closing.note_closed()
