import hangman

print(hangman.shortest(["a"]))
