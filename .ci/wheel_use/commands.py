"""Uses each part of an installed wheel, in the current folder. It runs on Linux and on Windows."""

import os
import subprocess
import sys
from pathlib import Path

PROGRAM = str(Path(sys.executable).with_name("turtle-games"))
SQUARE = "for _ in range(4):\n    turtle.forward(80)\n    turtle.left(90)\n"
IMPORT = "from turtle_games import turtle\n"
ASSIGNMENT = "title = 'Square'\n[[check]]\nid = 'it'\npoints = 2\npicture = 'script.svg'\n"


def expect(wanted: str, command: list[str], typed: str = "", **variables: str) -> None:
    """Run a command, and end unless it succeeds and prints some text."""
    environment = {**os.environ, **variables}
    ran = subprocess.run(command, input=typed, capture_output=True, text=True, env=environment)
    if ran.returncode != 0 or wanted not in ran.stdout:
        sys.exit(f"{command} gave status {ran.returncode}:\n{ran.stdout}{ran.stderr}")


def play_both_games() -> None:
    expect("You lose!", [PROGRAM, "hangman", "--display", "none"], "1\n1\n1\n1\n1\nn\nAda\n")
    wheel = [sys.executable, "-m", "turtle_games", "wheel", "--display", "none"]
    expect("You win!", wheel, "go\ng\no\n")


def draw_and_mark() -> None:
    Path("script.py").write_text(IMPORT + SQUARE + "print('drawn')")
    Path("usual.py").write_text("import sys, turtle\n" + SQUARE + "print(sys.prefix)")
    Path("square.toml").write_text(ASSIGNMENT)
    expect("drawn", [sys.executable, "script.py"], TURTLE_SAVE="script.svg")
    expect(sys.prefix, [PROGRAM, "run", "usual.py", "--save", "usual.svg"])
    expect("the same", [PROGRAM, "compare", "script.svg", "usual.svg"])
    for file in ("script.py", "usual.py"):
        expect("2 of 2 points", [PROGRAM, "grade", file, "--assignment", "square.toml", "--play"])


def use_both_prompts() -> None:
    typed = IMPORT + "turtle.color('rde')\nturtle.forward(7)\nprint('at', turtle.xcor())\n"
    expect("at 7.0", [sys.executable, "-i"], typed, TURTLE_DISPLAY="none")
    expect("at 7.0", [PROGRAM, "run", "--display", "none"], typed)


def leave_pythons_own_turtle_alone() -> None:
    code = "import importlib.util as it; print('turtle_games' in it.find_spec('turtle').origin)"
    expect("False", [sys.executable, "-c", IMPORT + code])


play_both_games()
draw_and_mark()
use_both_prompts()
leave_pythons_own_turtle_alone()
print("The wheel plays both games, and runs a script, run, compare, grade and both prompts.")
