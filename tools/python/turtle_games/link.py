"""Makes calls on the Rust turtle, and runs the handlers that its replies say are due."""

from __future__ import annotations

import _thread
import sys
from builtins import input as real_input
from contextlib import suppress

from turtle_games.channel import Channel
from turtle_games.closing import HARMLESS, Closing
from turtle_games.errors import Ended, Terminator, TurtleGraphicsError, exception_named, report
from turtle_games.failures import requests_for
from turtle_games.sources import Sources
from turtle_games.values import Function, from_reply, to_send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

    from turtle_games.sources import Request

# The numbers of the three objects that are always there.
MODULE = 0
SCREEN = 1
CANVAS = 2
# Handlers run inside one another, as in Tk, up to this deep. Further events wait.
DEEPEST_HANDLERS = 20
NOBODY = object()


class Commands:
    """What a prompt or a notebook, where each command is a small program, adds to the link."""

    def __init__(self) -> None:
        # Called before each call that waits, with its name.
        self.before_call: Callable[[str], None] | None = None
        # The thread that runs handlers while the prompt waits.
        self.idle_thread = 0
        # The turtles of an earlier picture, which are hidden until they are used again.
        self.hidden: set[int] = set()
        # Whether Ctrl+C may leave the program running, so that no wait may be long.
        self.waits_briefly = False


class Stepping:
    """What a page or a paused window, which shows each step, adds to the link."""

    def __init__(self, own_line: Callable[[], Request]) -> None:
        # Makes the request that says which line is calling.
        self.own_line = own_line
        # The trace function, while it has already sent the line of the present call. It is compared
        # with sys.gettrace(), since other threads have none, and Python drops one that fails.
        self.told_by: object = NOBODY
        # Called once, when calls and variables are first wanted.
        self.start_story: Callable[[], None] | None = None
        # Told of each question's prompt and answer.
        self.note_answer: Callable[[str, str], None] = lambda prompt, answer: None
        # Makes the request for the line of a frame that has failed.
        self.place_of: Callable[[FrameType, int], Request] | None = None


class Link:
    """All that the program knows of the other process."""

    def __init__(self) -> None:
        self.channel = Channel()
        self.closing = Closing()
        self.sources = Sources(self.channel.batch)
        self.stepping = Stepping(self.sources.own_line)
        self.main_thread = _thread.get_ident()
        self.commands = Commands()
        # Held from a call until its reply, so that threads take turns.
        self.calling = _thread.RLock()
        # The number of the latest call that waited. Its reply comes back with the same number.
        self.ticket = 0
        self.is_waiting = False
        self.functions: dict[int, Callable[..., Any]] = {}
        self.functions_bound = 0
        # The numbers of functions that are no longer bound, but may have one last call coming.
        self.released: list[int] = []
        self.handlers_running = 0
        self.a_handler_failed = False
        # Whether a call has changed the picture, since this was last set to False.
        self.has_drawn = False
        # The file of the program on the other side.
        self.program = ""
        # Whether `testing` has been imported, so that no window is wanted.
        self.is_under_test = False
        self.start_with_no_status()

    def start_with_no_status(self) -> None:
        self.steps_are_instant = False
        self.needs_lines = False
        self.needs_story = False
        self.is_paused = False
        self.events_are_due = False
        self.takes_input = False
        self.took_input = False
        self.is_closed = False
        # How many seconds the program's clock is ahead of real time.
        self.seconds_ahead = 0.0
        # Whether steps that move that clock on have been batched since the latest reply.
        self.clock_is_behind = False

    def call(
        self,
        name: str,
        receiver: int,
        arguments: tuple[Any, ...] = (),
        keywords: dict[str, Any] | None = None,
    ) -> Any:
        """Call a method, wait for its result, and run any handlers that are then due."""
        result = self.call_alone(name, receiver, arguments, keywords)
        if self.events_are_due:
            self.run_due_handlers()
        return result

    def call_alone(
        self,
        name: str,
        receiver: int,
        arguments: tuple[Any, ...] = (),
        keywords: dict[str, Any] | None = None,
    ) -> Any:
        """Call a method and wait for its result, but run no handlers."""
        self.prepare_for(name, receiver)
        call: tuple[Any, ...] = (name, receiver, to_send(arguments) if arguments else ())
        if keywords:
            call += (to_send([part for pair in keywords.items() for part in pair]),)
        # A step that may be paused at or recorded needs its line. Finding that takes time.
        may_pause = not self.steps_are_instant or (name == "update" and self.takes_input)
        needs_line = may_pause or self.needs_lines
        calls = (self.stepping.own_line(), call) if needs_line else (call,)
        result = self.exchange(*calls)
        draws = result is None and name not in HARMLESS
        self.has_drawn |= draws or name in ("Turtle", "stamp")
        if self.is_closed:
            self.closing.check(draws)
        return from_reply(result)

    def prepare_for(self, name: str, receiver: int = SCREEN) -> None:
        """Let a prompt or a notebook start a new picture, and bring back a hidden turtle."""
        commands = self.commands
        if commands.before_call:
            commands.before_call(name)
        if receiver in commands.hidden:
            commands.hidden.remove(receiver)
            self.exchange(("showturtle", receiver, ()))

    def request(self, name: str, *arguments: Any) -> Any:
        """Ask for something that is none of the turtle's functions."""
        return self.exchange((name, None, arguments))

    def wait(self, name: str, *arguments: Any) -> Any:
        """Make a request that waits, and at whose line the program may be paused."""
        return self.exchange(self.stepping.own_line(), (name, None, arguments))

    def exchange(self, *calls: tuple[Any, ...]) -> Any:
        """Send calls, and give the value of the last or raise the exception."""
        with self.calling:
            if self.is_waiting:
                raise TurtleGraphicsError("a signal handler can't use the turtle. Use ontimer.")
            if not self.channel.is_open and self.channel.start_other_side:
                self.channel.start_other_side()
            try:
                self.is_waiting = True
                self.ticket += 1
                self.channel.send_batch(self.ticket, *calls)
                exception, value = self.wait_for_reply()
            finally:
                self.is_waiting = self.clock_is_behind = False
            # Only a call that waits is seen to draw, and a notebook must know of the first.
            may_batch = self.steps_are_instant and self.has_drawn
            self.channel.may_batch = may_batch and not self.commands.hidden
        if self.needs_story and self.stepping.start_story:
            self.stepping.start_story()
        if exception:
            raise exception_named(exception, value)
        return value

    def wait_for_reply(self) -> tuple[str | None, Any]:
        """Give the name of any exception, and the value."""
        while True:
            ticket, exception, value, status = self.channel.receive()
            if status:
                self.update_status(*status)
            elif exception == "question":
                self.ask_user(value)
            # Ctrl+C can leave an earlier call's reply behind, which is passed over.
            if ticket == self.ticket:
                return exception, value

    def update_status(
        self,
        steps_are_instant: bool,
        needs_lines: bool,
        needs_story: bool,
        is_paused: bool,
        events_are_due: bool,
        takes_input: bool,
        is_closed: bool,
        seconds_ahead: float,
        released: tuple[int, ...],
    ) -> None:
        """Take in the status that comes with a reply when it has changed."""
        self.steps_are_instant = steps_are_instant and not is_closed
        self.needs_lines = needs_lines or needs_story
        self.needs_story = needs_story
        self.is_paused = is_paused
        self.events_are_due |= events_are_due
        self.takes_input = takes_input
        self.took_input |= takes_input
        if is_closed and not self.is_closed:
            self.closing.note_closed()
        self.is_closed = is_closed
        self.seconds_ahead = seconds_ahead
        if released:
            self.forget_released()
            self.released += released

    def forget_released(self) -> None:
        for number in self.released:
            del self.functions[number]
        self.released.clear()

    def ask_user(self, question: str) -> None:
        """Ask a dialog's question in the terminal. The end of input cancels it."""
        typed = None
        try:
            typed = real_input(question)
            self.closing.note_input()
        except EOFError:
            pass
        finally:
            self.channel.send_answer(typed)

    def bind(self, function: Callable[..., Any] | None) -> Function | None:
        """Keep a handler, and give the argument that stands for it."""
        if function is None:
            return None
        self.functions_bound += 1
        self.functions[self.functions_bound] = function
        return Function(self.functions_bound)

    def run_due_handlers(self, deepest: float = DEEPEST_HANDLERS) -> None:
        """Run the handlers of each event that is due, oldest first, on the main thread."""
        threads = (self.main_thread, self.commands.idle_thread)
        if _thread.get_ident() not in threads or self.handlers_running >= deepest:
            return
        while True:
            with self.calling:
                self.events_are_due = False
                calls = self.request("next handlers", self.handlers_running)
                if calls is None:
                    return
                handlers = [(self.functions[number], given) for number, given in calls]
            for function, arguments in handlers:
                self.run_handler(function, arguments)

    def run_handler(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        """Run one handler. As in Tk, an exception in it is reported and the program goes on."""
        self.handlers_running += 1
        try:
            function(*arguments)
        except Terminator:
            raise
        except Exception as error:
            self.a_handler_failed = True
            print("Exception in an event handler", file=sys.stderr)
            report(error)
            self.tell_of_error(error)
        finally:
            self.handlers_running -= 1

    def tell_of_error(self, error: BaseException) -> None:
        """Have an error shown at its line. A paused program waits there."""
        if self.channel.is_open and self.main_thread:
            self.channel.batch.extend(requests_for(error, self.sources, self.stepping.place_of))
            if self.stepping.place_of and not isinstance(error, KeyboardInterrupt):
                with suppress(Exception, Ended):
                    self.request("catch up")


link = Link()
