"""The socket to turtle-games, and the calls that are waiting to go down it."""

from __future__ import annotations

import _thread
import os
from marshal import dumps, loads
from os import _exit as exit_at_once
from time import sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket
    from typing import Any

# The version of marshal's format that the other side reads.
FORMAT = 2
# The longest that a call waits in the batch, in seconds: one frame.
FRAME = 0.016
# Every this many frames, we check that the other side is there and has the window open.
FRAMES_BETWEEN_CHECKS = 8
# Lets the whole terminal scroll again, and leaves the cursor where it is.
RESTORE_TERMINAL = b"\x1b7\x1b[r\x1b8"


class Channel:
    """Sends calls in order: in batches, or with a wait for the reply."""

    def __init__(self) -> None:
        # Any thread may append to this without the lock.
        self.batch: list[tuple[Any, ...]] = []
        # Whether calls that can't fail may go in the batch.
        self.may_batch = False
        self.sending = _thread.allocate_lock()
        self.received = b""

    def open(self, connection: socket) -> None:
        """Start using a socket, and start the thread that sends what has waited too long."""
        self.connection = connection
        _thread.start_new_thread(self.keep_sending, ())

    def send_batch(self, last_call: tuple[Any, ...] | None = None) -> None:
        """Send the calls that are waiting. If there is a last call, ask for its reply."""
        with self.sending:
            calls = self.batch[:]
            del self.batch[: len(calls)]
            if last_call:
                calls.append(last_call)
            self.connection.sendall(dumps((calls, bool(last_call)), FORMAT))

    def send_answer(self, answer: str | None) -> None:
        """Send what was typed for a question."""
        with self.sending:
            self.connection.sendall(dumps(answer, FORMAT))

    def receive(self) -> Any:
        """Wait for the next message. Its first four bytes are its whole length."""
        while len(self.received) < 4 or len(self.received) < self.length():
            more = self.connection.recv(4096 + len(self.received))
            if not more:
                self.end_with_other_side()
            self.received += more
        length = self.length()
        message = self.received[4:length]
        self.received = self.received[length:]
        return loads(message)

    def length(self) -> int:
        return int.from_bytes(self.received[:4], "little")

    def keep_sending(self) -> None:
        """Send the batch each frame, even while the program computes or waits."""
        try:
            while True:
                for _ in range(FRAMES_BETWEEN_CHECKS):
                    sleep(FRAME)
                    if self.batch:
                        self.send_batch()
                self.send_batch()
                # The next call waits for a reply, which says whether the window is still open.
                self.may_batch = False
        except OSError:
            self.end_with_other_side()

    def end_with_other_side(self) -> None:
        """End at once, since turtle-games has crashed, and mend what it could not."""
        if os.name == "posix" and os.isatty(1):
            os.write(1, RESTORE_TERMINAL)
        exit_at_once(1)
