import hangman

board = hangman.Board()
board.start(hangman.read_lines())
while board.lives and not board.turn(board.word, input()):
    board.check(input())
    board.miss(input())
