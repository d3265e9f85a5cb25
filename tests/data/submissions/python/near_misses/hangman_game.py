import hangman

hangman.empty(hangman.pen)
hangman.empty([])
