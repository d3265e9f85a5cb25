"""Tells the other side of the program's own calls and variables, for a page or a paused window.

Only a run that shows its steps imports this, so no other pays for it.
"""

from __future__ import annotations

import sys
from _thread import get_ident
from contextlib import suppress

from turtle_games.calls import Call, Outline, Variables
from turtle_games.errors import Lost
from turtle_games.link import NOBODY, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

    from turtle_games.sources import Request

# A calculation can make millions of calls, which would bury the drawing. So only this many steps
# in a row may draw nothing, and each call to the turtle then allows a few more.
MOST_QUIET_STEPS = 2000
QUIET_STEPS_A_DRAWING = 4

# The modules that have the turtle's methods and functions.
TURTLES_MODULES = frozenset({"turtle_games.methods", "turtle_games.turtles", "turtle_games.module"})

batch = link.channel.batch
stepping = link.stepping
sources = link.sources


class Follower:
    """Follows the main thread. Another thread's steps have only their lines."""

    def __init__(self) -> None:
        # By the id of their code, which is kept so that no other is given that id.
        self.outlines: dict[int, tuple[CodeType, Outline | None]] = {}
        # The calls that the other side takes to be under way, outermost first.
        self.told: list[Call] = []
        self.quiet_steps_left = MOST_QUIET_STEPS
        # Each `self.trace` is a new object, so one is kept to compare with sys.gettrace().
        self.tracer = self.trace

    def start(self) -> None:
        # The trace function takes one frame, and a recursion must still go as deep as it would.
        sys.setrecursionlimit(sys.getrecursionlimit() + 1)
        # Python has one trace function, and a debugger's must be left alone.
        if sys.gettrace() is None:
            sys.settrace(self.tracer)

    def trace(self, frame: FrameType, event: str, argument: Any) -> None:
        """Python calls this as each function starts."""
        names = frame.f_globals
        try:
            if names.get("__package__") != "turtle_games":
                stepping.told_by = NOBODY
                self.note_call(frame)
            elif type(getattr(caller := frame.f_back, "f_trace", None)) is Call:
                # Python is much slower while it traces, but not in here. So the work is done now.
                if caller and names["__name__"] in TURTLES_MODULES:
                    stepping.told_by = NOBODY
                    batch.append(self.place_of_drawing(caller))
                    stepping.told_by = self.tracer
        except RecursionError:
            pass  # The program will soon raise its own, at its own line.

    def note_call(self, frame: FrameType) -> None:
        outline = self.outline_of(frame) if self.quiet_steps_left > 0 else None
        if outline and outline.is_a_step:
            self.enter(outline, frame)

    def enter(self, outline: Outline, frame: FrameType) -> None:
        """Take a step at the line that makes a call."""
        caller = self.own_frame(frame.f_back)
        if caller:
            place = self.place_of(caller, caller.f_lineno)
            call = self.start_call(outline, frame, self.told[-1], caller.f_lineno)
        else:
            place = sources.line_in(outline.path, frame.f_lineno)
            call = self.start_call(outline, frame, None, 0)
        self.told[call.depth :] = [call]
        self.take_quiet_step(place, ("call", None, (call.depth, call.text)))

    def take_quiet_step(self, *requests: Request) -> None:
        """Take a step that draws nothing. A paused program waits there."""
        self.quiet_steps_left -= 1
        batch.extend((*requests, ("step", None, ())))
        if link.is_paused and not link.is_waiting:
            # A forked process, or one that is ending, has no turtle. Its calls must still work.
            with suppress(Lost):
                link.request("catch up")

    def step_here(self) -> None:
        """Take a step at the line that is running, as when it has printed."""
        frame = self.own_frame(sys._getframe(1)) if get_ident() == link.main_thread else None
        if frame and self.quiet_steps_left > 0:
            self.take_quiet_step(self.place_of(frame, frame.f_lineno))

    def own_line(self) -> Request:
        """Make the request that says which line, of which call, is using the turtle."""
        frame = self.own_frame(sys._getframe(2))
        if frame is None or get_ident() != link.main_thread:
            return sources.own_line()
        return self.place_of_drawing(frame)

    def place_of_drawing(self, frame: FrameType) -> Request:
        link.clock_is_behind = True
        if self.quiet_steps_left < MOST_QUIET_STEPS:
            self.quiet_steps_left += QUIET_STEPS_A_DRAWING
        return self.place_of(frame, frame.f_lineno)

    def place_of(self, frame: FrameType, line: int) -> Request:
        """Make the request that gives a line of a frame, and the changes to its variables."""
        call = frame.f_trace if type(frame.f_trace) is Call else self.call_of(frame)
        if call not in self.told[-1:]:
            self.tell_of(call)
        # While a debugger has a frame stopped, Python copies its dictionary back into it.
        changes = call.variables.changes(frame, sys.gettrace() is self.tracer)
        return ("place", None, (call.outline.path, line or 0, call.depth, *changes))

    def place_of_error(self, frame: FrameType, line: int) -> Request:
        """As `place_of`, with the variables as they were when an exception rose there."""
        subject, _, details = self.place_of(frame, line)
        return (subject, None, (*details, *self.told[-1].changes_back_to_error(line)))

    def is_told(self, call: Call) -> bool:
        return call.depth < len(self.told) and self.told[call.depth] is call

    def tell_of(self, innermost: Call) -> None:
        """Make a call the innermost, and tell of any that have started without a step."""
        untold: list[Call] = []
        call: Call | None = innermost
        while call and not self.is_told(call):
            untold.append(call)
            call = call.caller
        for call in reversed(untold):
            call.variables = Variables(call.outline)
            self.told[call.depth :] = [call]
            line = sources.line_in((call.caller or call).outline.path, call.calling_line)
            batch.extend((line, ("call", None, (call.depth, call.text))))
        del self.told[innermost.depth + 1 :]

    def call_of(self, innermost: FrameType) -> Call:
        """Make a call for a frame that has none, and for each such frame that led to it."""
        frames = [innermost]
        while (outer := self.own_frame(frames[-1].f_back)) and type(outer.f_trace) is not Call:
            frames.append(outer)
        call: Any = outer and outer.f_trace
        for frame in reversed(frames):
            outline: Any = self.outline_of(frame)
            call = self.start_call(outline, frame, call, (outer and outer.f_lineno) or 0)
            outer = frame
        return call  # type: ignore[no-any-return]

    def start_call(
        self, outline: Outline, frame: FrameType, caller: Call | None, line: int
    ) -> Call:
        call = Call(outline, frame, caller, line)
        if sys.gettrace() in (self.tracer, None):
            frame.f_trace = call
            frame.f_trace_lines = False
        return call

    def own_frame(self, frame: FrameType | None) -> FrameType | None:
        """Find the nearest frame that is in one of the program's own files."""
        while frame is not None and type(frame.f_trace) is not Call:
            if frame.f_globals.get("__package__") != "turtle_games" and self.outline_of(frame):
                break
            frame = frame.f_back
        return frame

    def outline_of(self, frame: FrameType) -> Outline | None:
        """Give the outline of a frame's code, if that is the program's own."""
        code = frame.f_code
        key = id(code)
        if key not in self.outlines:
            is_own = sources.is_shown(frame)
            self.outlines[key] = (code, Outline(code, frame.f_globals) if is_own else None)
            if is_own and code.co_filename not in sources.sent:
                sources.send_text(code.co_filename)
        return self.outlines[key][1]
