"""The channel to turtle-games, and the calls that are waiting to go down it."""

from __future__ import annotations

import _thread
import os
from _struct import Struct
from marshal import dumps, loads
from os import _exit as exit_at_once
from select import select as wait_for_input
from time import sleep

from turtle_games.errors import Lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    # Gives None if it is a pipe with nothing in it yet.
    Reader = Callable[[int], bytes | None]

# The version of marshal's format that the other side reads.
FORMAT = 2
# The longest that a call waits in the batch, in seconds: one frame.
FRAME = 0.016
# Every this many frames, we check that the other side is there and has the window open.
FRAMES_BETWEEN_CHECKS = 8
# A reply mostly comes within this many looks, and sleeping for it would take far longer.
QUICK_LOOKS = range(30)
# Small enough for Python's quickest way of getting memory.
READ_SIZE = 400
# Lets the whole terminal scroll again, and leaves the cursor where it is.
RESTORE_TERMINAL = b"\x1b7\x1b[r\x1b8"
HAS_ENDED = "turtle-games, which draws the picture, has ended. Any message above says why."

read_length = Struct("<I").unpack_from


class Channel:
    """Sends calls in order: in batches, or with a wait for the reply."""

    def __init__(self) -> None:
        # Any thread may append to this without the lock.
        self.batch: list[tuple[Any, ...]] = []
        # Whether calls that can't fail may go in the batch.
        self.may_batch = False
        self.sending = _thread.RLock()
        self.received = b""
        # Called on the channel's thread at each check. The grader keeps its time limit there.
        self.at_each_check: Callable[[], None] = lambda: None
        self.is_open = False
        # In a plain Python, this starts the other side and opens the channel, at the first call.
        self.start_other_side: Callable[[], None] | None = None

    def open(self, read: Reader, write: Callable[[bytes], int], pipe: int | None) -> None:
        """Start using the channel, and start the thread that sends what has waited too long."""
        self.is_open = True
        self.read = read
        self.write = write
        self.pipes = [] if pipe is None else [pipe]
        if pipe is not None:
            os.set_blocking(pipe, False)
        starting = _thread.allocate_lock()
        starting.acquire()
        _thread.start_new_thread(self.keep_sending, (starting,))
        # Some Pythons crash if a program ends before one of its threads has begun.
        starting.acquire()

    def send_batch(self, ticket: int | None = None, *last_calls: tuple[Any, ...]) -> None:
        """Send the calls that are waiting, and any more. With a ticket, there is a reply."""
        batch = self.batch
        with self.sending:
            calls = batch[:]
            del batch[: len(calls)]
            calls += last_calls
            self.send((calls, ticket))

    def send_answer(self, answer: str | None) -> None:
        """Send what was typed for a question."""
        with self.sending:
            self.send(answer)

    def send(self, message: Any) -> None:
        unsent = dumps(message, FORMAT)
        try:
            while unsent:
                unsent = unsent[self.write(unsent) :]
        except ConnectionError:
            self.end_with_other_side()

    def receive(self) -> Any:
        """Wait for the next message. Its first four bytes are its whole length."""
        received = self.received or self.read_some()
        while len(received) < 4 or len(received) < (end := read_length(received)[0]):
            received += self.read_some()
        self.received = received[end:]
        return loads(received[4:end])

    def read_some(self) -> bytes:
        """Wait for some bytes."""
        for _ in QUICK_LOOKS:
            if some := self.read(READ_SIZE):
                return some
        while (some := self.read(READ_SIZE)) is None:
            wait_for_input(self.pipes, [], [])
        return some or self.end_with_other_side()

    def keep_sending(self, starting: _thread.LockType) -> None:
        """Send the batch each frame, even while the program computes or waits."""
        starting.release()
        try:
            while True:
                self.send_for_a_few_frames()
        except Lost:
            self.may_batch = False

    def send_for_a_few_frames(self) -> None:
        for _ in range(FRAMES_BETWEEN_CHECKS):
            sleep(FRAME)
            if self.batch:
                self.send_batch()
        self.at_each_check()
        self.send_batch()
        # The next call waits for a reply, which says whether the window is still open.
        self.may_batch = False

    def refuse(self, why: str) -> None:
        """Have every later call fail with this message."""

        def write(message: bytes) -> int:
            raise Lost(why)

        self.write = write
        self.may_batch = False

    def end_with_other_side(self) -> NoReturn:
        """Mend what turtle-games could not, since it has ended. If it started Python, end too."""
        if os.name == "posix" and os.isatty(1):
            os.write(1, RESTORE_TERMINAL)
        if self.start_other_side is None:
            exit_at_once(1)
        self.refuse(HAS_ENDED)
        raise Lost(HAS_ENDED)
