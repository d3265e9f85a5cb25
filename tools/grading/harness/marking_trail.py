"""Follows a program line by line, to find the lines that work out its numbers and end its loop.

That is slow, so it is done only to play a game again in which a fault has been found.
"""

from __future__ import annotations

import sys
from types import FrameType

from marking_notes import NOWHERE, Place, note, place_in
from marking_time import loop_in, own_calls


class Turn:
    """All that a program does between two questions."""

    def __init__(self, number: int, askers: list[FrameType], before: Turn | None) -> None:
        self.number = number
        # The student's calls that led to the question before it, and the line that each was at.
        self.askers = askers
        self.question = [place_of(frame) for frame in askers]
        self.loops = [loop_in(frame) for frame in askers]
        # The lines that those calls have run since, and those that they ran in the turn before.
        self.lines: list[Place] = []
        self.earlier_lines = set(before.lines if before else ())
        # The last number that each line has stored or returned.
        self.numbers: dict[Place, float] = {}

    def note_loop(self, next_question: list[Place]) -> None:
        """Note the loop that asks the same question again, or else the line that left it."""
        if next_question == self.question:
            loops = [it for it in self.loops if it not in self.question and it in self.lines]
            note(f"loops {self.number}", loops[0] if loops else NOWHERE)
        else:
            usual = [it for it in self.lines if it in self.earlier_lines]
            note(f"leaves {self.number}", usual[-1] if usual else NOWHERE)


class Trail:
    """The turn that is under way."""

    turn = Turn(0, [], None)


class Call:
    """Follows one call of one of the student's functions."""

    def __init__(self, frame: FrameType) -> None:
        self.place = place_of(frame)
        self.numbers = numbers_in(frame)

    def __call__(self, frame: FrameType, event: str, returned: object) -> Call:
        before, self.numbers = self.numbers, numbers_in(frame)
        changed = [value for name, value in self.numbers.items() if before.get(name) != value]
        for number in [*changed, returned]:
            if type(number) is int or type(number) is float:
                Trail.turn.numbers[self.place] = number
        self.place = place_of(frame)
        if event == "line" and frame in Trail.turn.askers:
            Trail.turn.lines.append(self.place)
        return self


def place_of(frame: FrameType) -> Place:
    return place_in(frame.f_code.co_filename, frame.f_lineno)


def numbers_in(frame: FrameType) -> dict[str, float]:
    """The variables that a call can see and that hold numbers, with the fields of its `self`."""
    fields = getattr(frame.f_locals.get("self"), "__dict__", {})
    variables = {**frame.f_globals, **fields, **frame.f_locals}
    return {name: value for name, value in variables.items() if type(value) in (int, float)}


def follow() -> None:
    """Start to follow the student's own functions."""
    sys.settrace(lambda frame, *_: None if place_of(frame) == NOWHERE else Call(frame))


def end_turn() -> None:
    """Note what the turn did, at a question or at the program's end."""
    ended = Trail.turn
    Trail.turn = Turn(ended.number + 1, own_calls(sys._getframe()), ended)
    for place, number in ended.numbers.items():
        note(f"stores {ended.number}", place, number)
    ended.note_loop(Trail.turn.question)
