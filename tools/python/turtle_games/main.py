"""Runs the program as `python` would, with our turtle module in place."""

from __future__ import annotations

import _thread
import atexit
import builtins
import os
import sys
from types import ModuleType

from turtle_games.clock import install as install_clock
from turtle_games.clock import main_loop
from turtle_games.config import load as load_config
from turtle_games.errors import Ended, Terminator, TurtleGraphicsError, place_of, report
from turtle_games.importing import install as install_modules
from turtle_games.link import link
from turtle_games.module import build
from turtle_games.screen import World, before_question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from turtle_games.channel import Reader
    from turtle_games.methods import Signatures

# What a shell reports for Ctrl+C.
INTERRUPTED = 130

real_input = builtins.input
real_exit = os._exit


def main(
    ends: tuple[Reader, Callable[[bytes], int], int | None],
    turtle_methods: Signatures,
    screen_methods: Signatures,
    seed: str | None,
    modules_before: set[str],
) -> NoReturn:
    """Set everything up, run the program, and exit with its status."""
    link.channel.open(*ends)
    load_config()
    turtle = build(turtle_methods, screen_methods)
    del sys.argv[0]
    folder = os.path.dirname(os.path.realpath(sys.argv[0]))
    link.sources.folder = folder
    forget_our_imports(modules_before, folder)
    install_modules(turtle)
    install_clock()
    install_hooks()
    sys.path.insert(0, folder)
    sys.exit(run_to_the_end(os.path.abspath(sys.argv[0]), seed))


def forget_our_imports(modules_before: set[str], folder: str) -> None:
    """Let a file of the program's own, such as types.py, be found in place of one that we used."""
    for name in set(sys.modules) - modules_before:
        if os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]


def install_hooks() -> None:
    """Have the drawing brought up to date before the program asks for a line, or ends."""
    vars(builtins)["input"] = input
    vars(os)["_exit"] = exit_at_once
    atexit.register(send_the_rest)
    sys.addaudithook(link.sources.note_event)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=leave_the_turtle_to_the_parent)
    # A program that is stopped has then lost no whole line that it printed.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(line_buffering=True)


def input(prompt: Any = "", /) -> str:
    """Read a line from standard input, after showing any prompt."""
    before_question(str(prompt))
    try:
        return real_input(prompt)
    finally:
        link.closing.note_input()


def exit_at_once(status: int) -> NoReturn:
    send_the_rest()
    real_exit(status)


def send_the_rest() -> None:
    if link.channel.batch:
        link.channel.send_batch()


def leave_the_turtle_to_the_parent() -> None:
    """In a forked process, sleep for real and send nothing, since the channel is the parent's."""
    link.main_thread = 0
    vars(builtins)["input"] = real_input
    link.channel.sending = _thread.RLock()
    link.channel.write = refuse_to_draw
    vars(os)["_exit"] = real_exit
    atexit.unregister(send_the_rest)


def refuse_to_draw(message: bytes) -> int:
    raise TurtleGraphicsError("only the program's first process can use the turtle")


def run_to_the_end(path: str, seed: str | None) -> int:
    """Run the program, and give the status that it ends with."""
    try:
        try:
            run_file(path, seed)
        except SystemExit:
            # A batched call may have passed the memory limit.
            link.request("catch up")
            raise
        link.request("catch up")
        if World.screen is not None:
            keep_the_window()
    except Terminator as error:
        if link.closing.said_bye:
            link.request("drew after bye", place_of(error))
    except Ended:
        pass
    except SystemExit as leaving:
        if leaving.code:
            raise
    except BaseException as error:
        report(error)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
    return int(link.a_handler_failed)


def run_file(path: str, seed: str | None) -> None:
    """Run a file as the main module."""
    if seed is not None:
        import random

        random.seed(int(seed))
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    program = ModuleType("__main__")
    vars(program).update(__file__=path, __builtins__=builtins, __cached__=None)
    sys.modules["__main__"] = program
    exec(code, vars(program))


def keep_the_window() -> None:
    """Keep the picture up, and its handlers working, as if the program had ended with done()."""
    link.request("keep window")
    if link.takes_input and link.functions.keys() - link.released:
        main_loop()
