import hangman

board = hangman.Board()
board.start(hangman.read_lines())
board.check("a")
