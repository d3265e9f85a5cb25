"""The turtle of a plain Python. `turtle.pyi` has its types and its help."""

import sys

from turtle_games.plain import set_up

sys.modules[__name__] = set_up()
