"""Checks that a secret phrase is hidden in a stand-in for Git Bash's window.

usage: python.exe git_bash.py GAME FOLDER_WITH_STTY
"""

import _winapi
import msvcrt
import os
import subprocess
import sys

# Git Bash's window is a pipe to Windows. A program knows it by a name like this.
PIPE = r"\\.\pipe\msys-0123456789abcdef-pty0-from-master"
WARNING = "this terminal will show what you type"


def play(game: str, search_path: str) -> str:
    """Types a phrase and its solution into the pipe, and gives all that the game printed."""
    handle = _winapi.CreateNamedPipe(PIPE, _winapi.PIPE_ACCESS_DUPLEX, 0, 1, 512, 512, 0, 0)
    with open(msvcrt.open_osfhandle(handle, 0), "wb", 0) as keys, open(PIPE, "rb") as terminal:
        keys.write(b"jazzy\n!jazzy\n")
        return subprocess.run(
            [game, "wheel", "--display", "none", "--spins", "5"],
            stdin=terminal,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "PATH": search_path},
            encoding="utf-8",
            timeout=120,
            check=True,
        ).stdout


def main(game: str, folder_with_stty: str) -> None:
    printed = play(game, folder_with_stty)
    steps = ["[stty -echo]", "Enter a phrase:", "[stty echo]", "Puzzle is: _____"]
    places = [printed.find(step) for step in steps]
    assert -1 not in places and places == sorted(places), printed
    assert WARNING not in printed, printed
    printed = play(game, "")
    assert WARNING in printed, printed
    print("It hides the phrase in a stand-in for Git Bash.")


if __name__ == "__main__":
    main(*sys.argv[1:])
