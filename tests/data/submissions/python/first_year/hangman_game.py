import hangman
hangman.save("me",hangman.score(len(hangman.getWords())))
