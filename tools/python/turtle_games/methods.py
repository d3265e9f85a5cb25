"""Makes a method for each name that the turtle has, and decides which calls are batched."""

from __future__ import annotations

from sys import gettrace

from turtle_games.link import SCREEN, link
from turtle_games.values import to_send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from turtle_games.manual import Entry

    Arguments = tuple[Any, ...]

# A full batch is sent at once, so that the other side draws while this one goes on.
FULL_BATCH = 512
# The most calls that `accepted` remembers before it is emptied.
MOST_ACCEPTED = 4096
NUMBERS = (int, float)
# Well inside what the other side takes for a place or an angle, and for a width.
LARGEST = 1e12
WIDEST = 1000
DRAW_NOTHING = frozenset("left right setheading penup pendown pencolor fillcolor color".split())

channel = link.channel
batch = channel.batch
stepping = link.stepping
# Calls that have been accepted once, with their arguments as sent. They will be again.
accepted: dict[tuple[str, Arguments], Arguments] = {}
# The largest that a number in a colour can be: the colour mode.
color_limit = [1.0]


def is_number(arguments: Arguments) -> bool:
    if len(arguments) != 1:
        return False
    return type(arguments[0]) in NUMBERS and -LARGEST < arguments[0] < LARGEST


def is_place(arguments: Arguments) -> bool:
    return is_number(arguments[:1]) and is_number(arguments[1:])


def is_width(arguments: Arguments) -> bool:
    return is_number(arguments) and 0 <= arguments[0] < WIDEST


def is_rgb(arguments: Arguments) -> bool:
    if len(arguments) == 1 and type(arguments[0]) is tuple:
        arguments = arguments[0]
    if len(arguments) != 3:
        return False
    for number in arguments:
        if type(number) not in NUMBERS or not 0 <= number <= color_limit[0]:
            return False
    return True


def never(arguments: Arguments) -> bool:
    return False


# For each of these functions, a test that some arguments can't fail even the first time.
SAFE_TO_BATCH: dict[str, Callable[[Arguments], bool]] = {
    **dict.fromkeys("forward backward left right setheading setx sety".split(), is_number),
    **dict.fromkeys(("pencolor", "fillcolor", "color"), is_rgb),
    **dict.fromkeys(("pensize", "dot"), is_width),
    "goto": is_place,
}


def send(name: str, receiver: int, arguments: Arguments, keywords: dict[str, Any]) -> Any:
    """Call a turtle's method, and wait only if it could fail, take time or give something back."""
    if keywords or not channel.may_batch:
        return link.call_alone(name, receiver, arguments, keywords)
    if not SAFE_TO_BATCH.get(name, never)(arguments):
        if not is_constant(arguments) or (name, arguments) not in accepted:
            return send_first_time(name, receiver, arguments)
        arguments = accepted[name, arguments]
    lacks_line = link.needs_lines and stepping.told_by is not gettrace()
    if lacks_line and (link.needs_story or name not in DRAW_NOTHING):
        # One step adds both, so that no batch is sent between them.
        batch.extend((stepping.own_line(), (name, receiver, arguments)))
    else:
        batch.append((name, receiver, arguments))
    if len(batch) >= FULL_BATCH:
        channel.send_batch()
    return None


def send_first_time(name: str, receiver: int, arguments: Arguments) -> Any:
    """Wait for a call's result. If there is none, remember that the call is accepted."""
    result = link.call_alone(name, receiver, arguments)
    if result is None and not name.startswith("get") and is_constant(arguments):
        if len(accepted) >= MOST_ACCEPTED:
            accepted.clear()
        accepted[name, arguments] = to_send(arguments)
    return result


def is_constant(value: Any) -> bool:
    """Whether a value is made of nothing that can change, so that it can be a key."""
    if isinstance(value, tuple):
        return all(map(is_constant, value))
    return value is None or isinstance(value, (int, float, str))


def note_color_mode(limit: float) -> None:
    """Note a new colour mode, under which other colours are fine."""
    color_limit[0] = limit
    accepted.clear()


def turtle_method(name: str) -> Callable[..., Any]:
    """Make a turtle's method that only passes its arguments on."""

    def method(self: Any, *arguments: Any, **keywords: Any) -> Any:
        result = send(name, self._turtle_handle.number, arguments, keywords)
        if link.events_are_due:
            link.run_due_handlers()
        return result

    return method


def number_method(name: str, moves: bool) -> Callable[..., None]:
    """Make a method such as forward or left.

    Big drawings are mostly these, so the test for batching is written out, to save calls.
    """

    def method(self: Any, *arguments: Any, **keywords: Any) -> None:
        handle = self._turtle_handle
        if moves:
            handle.x = handle.y = None
        lacks_line = link.needs_lines and stepping.told_by is not gettrace()
        if channel.may_batch and len(arguments) == 1 and not keywords and not lacks_line:
            (number,) = arguments
            if type(number) in NUMBERS and abs(number) < LARGEST and len(batch) < FULL_BATCH:
                return batch.append((name, handle.number, arguments))
        send(name, handle.number, arguments, keywords)
        if link.events_are_due:
            link.run_due_handlers()

    return method


def screen_method(name: str) -> Callable[..., Any]:
    """Make a screen's method that only passes its arguments on."""

    def method(self: Any, *arguments: Any, **keywords: Any) -> Any:
        return link.call(name, SCREEN, arguments, keywords)

    return method


def add_methods(
    owner: type, entries: list[Entry], make: Callable[[str], Callable[..., Any]]
) -> None:
    """Give a class each method under all of its names. One that it already has is kept."""
    for entry in entries:
        first = entry.names[0]
        method = vars(owner).get(first) or make(first)
        method.__name__ = first
        method.__qualname__ = f"{owner.__name__}.{first}"
        method.__doc__ = entry.help
        # With this, help shows the parameters even of a method that takes any.
        vars(method)["__text_signature__"] = entry.signature
        for name in entry.names:
            if name not in vars(owner):
                setattr(owner, name, method)
