"""Runs a student's program for the grader, and notes what it does.

Its one argument is the plan that `src/running/plan.rs` writes.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
from types import ModuleType

import marking_files
import marking_packages
from marking_notes import NOWHERE, Submission, counts, here, note, note_crash
from marking_time import limit_time
from turtle_games.errors import Ended, Terminator
from turtle_games.hooks import real_exit
from turtle_games.main import run_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# A program that is told this often that the input has ended would go on asking for ever.
MOST_EMPTY_READS = 3
real_print = print


class Keyboard(io.TextIOWrapper):
    """Standard input, which notes the line that reads each answer."""

    empty_reads = 0
    # The file and the line of a question that only waits for Enter.
    pause: list[str | int] | None = None
    end_turn: Callable[[], None] | None = None

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        if list(here()) == self.pause:
            return "\n"
        if Keyboard.end_turn:
            Keyboard.end_turn()
        note("read", here())
        line = super().readline(size)
        self.empty_reads += not line
        if self.empty_reads > MOST_EMPTY_READS:
            note("crash", here(), "EOFError", "the answers have run out", 0)
            real_exit(1)
        return line


class Printer:
    """Stands in for `print`, and keeps the last line that called it. It notes a puzzle's line."""

    __name__ = "print"
    last_place = NOWHERE

    def __call__(self, *values: Any, **keywords: Any) -> None:
        Printer.last_place = here()
        if any(type(value) is str and "_" in value for value in values):
            note("blanks", Printer.last_place, counts.get("read", 0))
        real_print(*values, **keywords)


def take_over_the_terminal() -> None:
    sys.stdin = Keyboard(sys.stdin.buffer, encoding="utf-8")
    vars(builtins)["print"] = Printer()
    # The real one would read from the grader's own terminal.
    getpass = sys.modules["getpass"] = ModuleType("getpass")
    vars(getpass)["getpass"] = lambda prompt="Password: ", stream=None: input(prompt)
    vars(getpass)["getuser"] = lambda: "student"


def follow_each_line() -> None:
    import marking_trail

    marking_trail.follow()
    Keyboard.end_turn = marking_trail.end_turn


def run(plan: dict[str, Any]) -> None:
    """Run the student's file, or make calls into it."""
    if plan["share"] is not None:
        import marking_chance

        marking_chance.fix(plan["share"])
    if plan["follows"]:
        follow_each_line()
    if plan["calls"]:
        from marking_calls import make_calls
    path = os.path.join(Submission.top, *plan["file"].split("/"))
    sys.argv = [os.path.basename(path)]
    sys.path[0] = os.path.dirname(path)
    sys.dont_write_bytecode = True
    marking_files.install()
    marking_packages.install()
    limit_time(plan["seconds"])
    if plan["calls"]:
        make_calls(path, plan["setup"], plan["calls"])
    else:
        run_file(path)


def main() -> None:
    # The plan is our own JSON. Importing `json` would take a fifth of a short run.
    plan = eval(sys.argv[1], {"null": None, "true": True, "false": False})
    Submission.top = os.path.join(plan["top"], "")
    Keyboard.pause = plan["pause"]
    take_over_the_terminal()
    try:
        run(plan)
    except (SystemExit, Terminator, Ended):
        pass
    except BaseException as error:
        note_crash(error)
    if Keyboard.end_turn:
        Keyboard.end_turn()
    note("ended", Printer.last_place)


main()
