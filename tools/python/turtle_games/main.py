"""Runs a file, a module or the prompt as `python` would, with our turtle module in place."""

from __future__ import annotations

import atexit
import builtins
import os
import sys
from types import ModuleType

from turtle_games import clock, config, hooks, importing, prompt
from turtle_games.errors import Ended, Terminator, place_of, report
from turtle_games.link import link
from turtle_games.module import build, hide_our_frames
from turtle_games.screen import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from turtle_games.channel import Reader

# What a shell reports for Ctrl+C.
INTERRUPTED = 130
GREETING = "The turtle is ready: try turtle.forward(100). Leave with exit()."


def main(
    ends: tuple[Reader, Callable[[bytes], int], int | None],
    files: tuple[str, tuple[tuple[str, str], ...]],
    task: tuple[str, str | None, str],
    modules_before: set[str],
) -> None:
    """Set everything up, run the program, and exit with its status. For a prompt, return to it."""
    kind, seed, link.program = task
    link.channel.open(*ends)
    config.load()
    stub, seldom_used = files
    turtle = build(stub)
    sys.meta_path.insert(0, importing.SourceImporter(dict(seldom_used)))
    del sys.argv[0]
    folder = os.path.dirname(os.path.realpath(sys.argv[0])) if kind == "file" else os.getcwd()
    link.sources.folder = folder
    link.sources.main_file = os.path.abspath(sys.argv[0]) if kind == "file" else ""
    install(turtle)
    forget_our_imports(modules_before | {"turtle"}, folder)
    if seed is not None:
        __import__("random").seed(int(seed))
    sys.path.insert(0, folder)
    if kind == "prompt":
        prepare_prompt(turtle)
    else:
        sys.exit(run_to_the_end(run_file if kind == "file" else run_module, sys.argv[0]))


def forget_our_imports(modules_before: set[str], folder: str) -> None:
    """Let a file of the program's own, such as types.py, be found in place of one that we used."""
    for name in set(sys.modules) - modules_before:
        if os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]


def install(turtle: ModuleType) -> None:
    """Make the turtle the one that any import gives, and keep it up to date with the program."""
    sys.modules["turtle_games.turtle"] = vars(sys.modules["turtle_games"])["turtle"] = turtle
    importing.install(turtle)
    clock.install()
    hooks.install(before_exit=send_the_rest)
    hooks.guard_against_forks()
    atexit.register(send_the_rest)
    sys.addaudithook(link.sources.note_event)
    # The reply says whether the program is to be followed from its first line.
    link.request("catch up")


def send_the_rest() -> None:
    if link.channel.batch and not hooks.is_forked():
        link.channel.send_batch()


def prepare_prompt(turtle: ModuleType) -> None:
    """Leave the prompt no names but the turtle's own."""
    names = vars(sys.modules["__main__"])
    for name in [name for name in names if not name.startswith("__")]:
        del names[name]
    names.update(turtle=turtle, __doc__=None)
    hide_our_frames(turtle)
    prompt.install()
    print(GREETING, file=sys.stderr)


def run_to_the_end(run: Callable[[str], None], name: str) -> int:
    """Run the program, and give the status that it ends with."""
    try:
        try:
            run(name)
        except SystemExit:
            # A batched call may have passed the memory limit.
            link.request("catch up")
            raise
        link.request("catch up")
        if World.screen is not None:
            keep_the_window()
    except Terminator as error:
        note_any_drawing_after_bye(error)
    except Ended:
        pass
    except SystemExit as leaving:
        if leaving.code:
            link.tell_of_error(leaving)
            raise
    except BaseException as error:
        report(error)
        link.tell_of_error(error)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
    return int(link.a_handler_failed)


def note_any_drawing_after_bye(error: Terminator) -> None:
    if link.closing.said_bye:
        link.request("drew after bye", place_of(error))


def run_file(name: str) -> None:
    """Run a file as the main module."""
    path = os.path.abspath(name)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    program = ModuleType("__main__")
    vars(program).update(__file__=path, __builtins__=builtins, __cached__=None)
    sys.modules["__main__"] = program
    exec(code, vars(program))


def run_module(name: str) -> None:
    """Run a module as `python -m` does."""
    from importlib.util import find_spec
    from runpy import run_module

    if find_spec(name.partition(".")[0]) is None:
        sys.exit(f"error: {sys.executable} has no module {name!r}. Install it with pip.")
    run_module(name, run_name="__main__", alter_sys=True)


def keep_the_window() -> None:
    """Keep the picture up, and its handlers working, as if the program had ended with done()."""
    link.request("keep window")
    if link.takes_input and link.functions.keys() - link.released:
        clock.main_loop()
