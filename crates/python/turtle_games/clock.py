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

# While the program has other threads, waits are cut into pieces this long, to let them draw.
TURN = 0.01
NANOSECONDS = 1_000_000_000


def install() -> None:
    """Replace the time module's functions."""
    vars(time)["sleep"] = sleep
    for name in ("time", "monotonic", "perf_counter"):
        vars(time)[name] = ahead(getattr(time, name), float)
        vars(time)[name + "_ns"] = ahead(getattr(time, name + "_ns"), in_nanoseconds)
    for name in ("localtime", "gmtime", "ctime"):
        vars(time)[name] = of_now(getattr(time, name))
    real_strftime = time.strftime
    vars(time)["strftime"] = lambda form, when=None: real_strftime(form, when or time.localtime())


def in_nanoseconds(seconds: float) -> int:
    return round(seconds * NANOSECONDS)


def ahead(real_clock: Callable[[], float], convert: Callable[[float], float]) -> Any:
    """Make a clock that is ahead of a real one by all that has been skipped."""
    return Plain(lambda: real_clock() + convert(link.skipped))


def of_now(real_function: Callable[[float], Any]) -> Any:
    """Make a function such as localtime take the program's time when it is given none."""
    return Plain(lambda seconds=None: real_function(time.time() if seconds is None else seconds))


class Plain:
    """A function that, like a built-in one, doesn't become a method when a class holds it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


def has_other_threads() -> bool:
    # One thread is the channel's.
    return _thread._count() > 1


def sleep(seconds: float) -> None:
    """Let time pass on the program's clock. Only the main thread moves that clock."""
    is_a_time = isinstance(seconds, (int, float)) and 0 <= seconds < NANOSECONDS
    if not is_a_time or _thread.get_ident() != link.main_thread:
        return real_sleep(seconds)
    left = round(float(seconds), 6)
    while left > TURN and has_other_threads():
        link.request("sleep", TURN)
        left -= TURN
        real_sleep(0.0001)
    link.request("sleep", left)
    if link.is_closed:
        link.closing.check(draws=False)


def main_loop() -> None:
    """Wait for events and handle them, until the window is closed or no more can come."""
    end = link.request("end of main loop")
    while link.request("wait", end, TURN if has_other_threads() else float("inf")):
        link.run_due_handlers()
        if has_other_threads():
            real_sleep(0.0001)
