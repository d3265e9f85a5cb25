"""`python -m turtle_games` is the command `turtle-games`, even where that is not on the PATH."""

import os
import signal
import subprocess
import sys

from turtle_games.starting import find_program

command = [find_program(), *sys.argv[1:]]
os.environ["TURTLE_GAMES_PYTHON"] = sys.executable
if os.name == "posix":
    os.execv(command[0], command)
# Ctrl+C reaches the program too, and is for it to handle.
signal.signal(signal.SIGINT, lambda *_: None)
sys.exit(subprocess.call(command))
