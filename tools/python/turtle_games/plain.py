"""The turtle in a plain Python, which starts turtle-games at its first call and ends it at exit."""

from __future__ import annotations

import atexit
import os
import sys
from contextlib import suppress

from turtle_games import clock, config, hooks, notebook, prompt
from turtle_games.errors import Ended, Lost, Terminator, without_our_lines
from turtle_games.link import SCREEN, link
from turtle_games.main import note_any_drawing_after_bye
from turtle_games.module import build, hide_our_frames
from turtle_games.starting import Process, find_program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, ModuleType
    from typing import Any


class Session:
    """This Python's use of turtle-games."""

    process: Process | None = None
    # The variables that the process gets.
    variables: dict[str, str] = {}
    # The frame of a script's top level. A prompt and a notebook have none.
    script: FrameType | None = None
    # Whether the picture would be lost, since there is no display and none was chosen.
    has_nowhere_to_go = False


def set_up() -> ModuleType:
    """Make the turtle module, and fit it to the script, prompt or notebook that it is in."""
    link.channel.start_other_side = start
    Session.variables = {name: os.path.abspath(file) for name, file in files_in_variables()}
    if notebook.is_present():
        Session.variables |= {"TURTLE_DISPLAY": "none", "TURTLE_SAVE": ""}
        notebook.install()
    else:
        install_outside_a_notebook()
    config.load()
    with open(os.path.join(os.path.dirname(__file__), "turtle.pyi"), encoding="utf-8") as stub:
        turtle = build(stub.read())
    if Session.script is None:
        hide_our_frames(turtle)
    if is_shown_step_by_step():
        # The reply starts the story, so that it has what comes before the first stroke too.
        link.request("catch up")
    return turtle


def is_shown_step_by_step() -> bool:
    has_page = Session.variables.get("TURTLE_SAVE", "").lower().endswith((".html", ".htm"))
    return Session.script is not None and (has_page or bool(os.environ.get("TURTLE_STEP")))


def files_in_variables() -> list[tuple[str, str]]:
    """The variables that name a file. The program may change its folder before it draws."""
    names = ("TURTLE_SAVE", "TURTLE_EVENTS")
    return [(name, os.environ[name]) for name in names if os.environ.get(name)]


def install_outside_a_notebook() -> None:
    clock.install()
    hooks.install(before_exit=finish)
    if prompt.is_present():
        prompt.install()
    elif commands := prompt.commands_leading_to(sys._getframe()):
        Session.script = commands[0]
        link.sources.main_file = commands[0].f_code.co_filename
        end_quietly_with_the_window()
    if "TURTLE_SAVE" in Session.variables:
        link.sources.folder = os.path.dirname(os.path.realpath(sys.argv[0]))
        link.sources.note_event("exec", (Session.script and Session.script.f_code,))
        sys.addaudithook(link.sources.note_event)


def end_quietly_with_the_window() -> None:
    """Have a closed window end a script with no traceback, and keep our lines out of any other."""
    usual_hook = sys.excepthook

    def hook(kind: Any, error: BaseException, traceback: Any) -> None:
        if isinstance(error, Terminator):
            note_any_drawing_after_bye(error)
            vars(sys).pop("last_value", None)
            sys.exit(0)
        error = without_our_lines(error)
        usual_hook(type(error), error, error.__traceback__)
        link.tell_of_error(error)

    sys.excepthook = hook


def start() -> None:
    """Start turtle-games, and open the channel to it."""
    variables = {**os.environ, **Session.variables}
    if link.is_under_test and not variables.get("TURTLE_DISPLAY"):
        variables["TURTLE_DISPLAY"] = "none"
    link.program = find_program()
    process = Session.process = Process(link.program, variables)
    link.channel.open(process.read, process.write, process.pipes[0] if process.pipes else None)
    hooks.guard_against_forks(process.pipes)
    atexit.register(finish)
    link.commands.waits_briefly = link.request("has display")
    has_chosen = variables.get("TURTLE_DISPLAY") or variables.get("TURTLE_SAVE")
    Session.has_nowhere_to_go = not link.commands.waits_briefly and not has_chosen


def finish() -> None:
    """Say how the program ended, keep any window up, and wait until turtle-games has gone."""
    process, Session.process = Session.process, None
    if process is None or hooks.is_forked():
        return
    with suppress(Lost, Ended, Terminator, KeyboardInterrupt):
        say_how_it_ended()
    with link.channel.sending:
        link.channel.refuse("the turtle can't be used once Python is ending")
        process.hang_up()
    with suppress(ChildProcessError):
        process.wait()


def say_how_it_ended() -> None:
    error = getattr(sys, "last_value", None) if Session.script else None
    if isinstance(error, KeyboardInterrupt):
        return
    link.request("ending", error is None)
    if Session.has_nowhere_to_go and link.has_drawn:
        save_in_the_temporary_folder()
    if Session.script and has_reached_its_end(Session.script):
        link.request("keep window")
        if link.takes_input:
            if sys.stderr and sys.stderr.isatty():
                print("Close the window to finish.", file=sys.stderr)
            clock.main_loop()


def has_reached_its_end(script: FrameType) -> bool:
    """Whether a script ran to its last line. Python doesn't tell us of a call of sys.exit."""
    from opcode import opname

    return opname[script.f_code.co_code[script.f_lasti]].startswith("RETURN")


def save_in_the_temporary_folder() -> None:
    from tempfile import mkstemp

    file, path = mkstemp(prefix="turtle-", suffix=".png")
    os.close(file)
    link.call_alone("save", SCREEN, (path,))
    print(f"It is saved as {path}. Choose another file with TURTLE_SAVE.", file=sys.stderr)
