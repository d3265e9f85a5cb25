import hangman

hangman.Ship().sign()
