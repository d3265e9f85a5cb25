import hangman

hangman.save(hangman.best() + str(hangman.load()))
