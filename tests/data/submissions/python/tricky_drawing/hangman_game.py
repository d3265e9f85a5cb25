import hangman

pen, log = hangman.make()
hangman.forget(log)
hangman.cheer(pen)
hangman.reveal(pen, "sun", "u")
hangman.backdrop(pen)
hangman.part(pen, 0)
