"""Tests read_lines with the usual word list, after loading the module by its name."""
import importlib

game = importlib.import_module("hangman")
print(game.read_lines())
