import hangman

# Tests save, load and best from a table, each with one ordinary input.
CASES = {"save": lambda: hangman.save("a"), "load": hangman.load, "best": hangman.best}
for name, case in CASES.items():
    print(name, case())
