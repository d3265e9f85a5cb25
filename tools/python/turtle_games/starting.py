"""Finds the program turtle-games that pip installed with this package, and starts it."""

from __future__ import annotations

import os
import sys

from turtle_games.errors import Lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from turtle_games.channel import Reader

# How many seconds the program may take to start. A virus scanner can make the first time slow.
LONGEST_START = 30
# The channel's address goes in this variable. `src/channel` reads it.
ADDRESS = "TURTLE_GAMES_CHANNEL"


def find_program() -> str:
    """Give the program's file. pip lists where it put each file of a package in RECORD."""
    if named := os.environ.get("TURTLE_GAMES_PROGRAM"):
        return named
    packages = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    for name in os.listdir(packages):
        if name.startswith("turtle_games-") and name.endswith(".dist-info"):
            with open(os.path.join(packages, name, "RECORD"), encoding="utf-8") as record:
                for path in (line.rsplit(",", 2)[0].strip('"') for line in record):
                    if os.path.basename(path) in ("turtle-games", "turtle-games.exe"):
                        return os.path.normpath(os.path.join(packages, path))
    raise Lost("the program turtle-games is missing. Install this package again with pip.")


class Process:
    """The program, and our ends of its channel."""

    read: Reader
    write: Callable[[bytes], int]
    # The two pipes, to read from and to write to. Windows has a socket in their place.
    pipes: tuple[int, ...] = ()

    def __init__(self, program: str, variables: dict[str, str]) -> None:
        try:
            if sys.platform == "win32":
                self.start_with_socket([program, "serve"], variables)
            else:
                self.start_with_pipes([program, "serve"], variables)
        except OSError as error:
            raise Lost(f"can't start {program}: {error}") from None

    def start_with_pipes(self, command: list[str], variables: dict[str, str]) -> None:
        """Start it without `subprocess`, which takes longer to import than the window to open."""
        our_reader, their_writer = os.pipe()
        their_reader, our_writer = os.pipe()
        os.set_inheritable(their_reader, True)
        os.set_inheritable(their_writer, True)
        address = {ADDRESS: f"pipes {their_reader} {their_writer}"}
        process_id = os.posix_spawn(command[0], command, {**variables, **address})
        os.close(their_reader)
        os.close(their_writer)
        self.pipes = (our_reader, our_writer)
        self.read = open(our_reader, "rb", 0, closefd=False).read
        self.write = open(our_writer, "wb", 0, closefd=False).write
        self.hang_up: Callable[[], object] = lambda: os.close(our_writer)
        self.wait: Callable[[], object] = lambda: os.waitpid(process_id, 0)

    def start_with_socket(self, command: list[str], variables: dict[str, str]) -> None:
        """Have it connect to a port on this computer, and say a password."""
        import socket
        import subprocess

        password = os.urandom(16).hex()
        # Under an editor there is no console, and Windows would open an empty one for the program.
        flags = 0 if os.isatty(1) or os.isatty(2) else getattr(subprocess, "CREATE_NO_WINDOW", 0)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(LONGEST_START)
            address = {ADDRESS: f"port {listener.getsockname()[1]} {password}"}
            # Unless a stream is named, the program's messages would go to that unseen console.
            self.wait = subprocess.Popen(
                command, env=variables | address, stderr=sys.__stderr__, creationflags=flags
            ).wait
            connection, _ = listener.accept()
        connection.settimeout(LONGEST_START)
        if connection.makefile("rb").read(len(password)) != password.encode():
            raise ConnectionError("another program answered in its place")
        connection.settimeout(None)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.read, self.write = connection.recv, connection.send
        self.hang_up = lambda: connection.shutdown(socket.SHUT_WR)
