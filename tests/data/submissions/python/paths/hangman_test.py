"""Calls words, scores, settings and begin by name, with the files that are in this folder."""
import hangman
import hangman_game

for name in ["words", "scores", "settings"]:
    print(name, getattr(hangman, name)())
print(getattr(hangman_game, "begin")(), open("scores.txt").close())
