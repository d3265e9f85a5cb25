"""Runs a program in a plain Python that has the package, with the flags of `turtle-games run`."""

import os
import random
import runpy
import sys

import turtle_games

_, program, *words = sys.argv
flags = dict(zip(words[::2], words[1::2]))
random.seed(int(flags.pop("--seed")))
for flag, value in flags.items():
    os.environ[f"TURTLE_{flag.removeprefix('--').upper()}"] = value
sys.argv = [program]
sys.path[0] = os.path.dirname(os.path.abspath(program))
turtle_games.replace_turtle()
runpy.run_path(program, run_name="__main__")
