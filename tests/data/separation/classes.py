import random
import turtle
from pathlib import Path


class Round:
    def __init__(self, words):
        self.word = random.choice(words)
        self.guessed = set()
        self.lives = 5

    def take(self, guess):
        self.guessed.add(guess)
        if guess not in self.word:
            self.lives -= 1

    def is_over(self):
        return self.lives == 0 or all(letter in self.guessed for letter in self.word)


class Board(turtle.Turtle):
    def __init__(self):
        super().__init__()
        self.drawn = []
        self.next_x = 0

    def show(self, game):
        for letter in game.word:
            self.write(letter if letter in game.guessed else "_", move=True)
        if game.is_over():
            self.write(game.word)

    def takes_a_life(self, game, guess):  # not-met
        if guess not in game.word:
            game.lives -= 1
            self.goto(game.lives * 20, 0)

    def remembers_what_it_drew(self, game):  # look
        for guess in game.guessed:
            if guess not in game.word and guess not in self.drawn:
                self.drawn.append(guess)
                self.write(guess)

    def moves_along(self, game, guess):  # look
        if guess not in game.word:
            self.next_x += 20
            self.setx(self.next_x)

    def keeps_the_guess(self, game, guess):  # look
        game.guessed.add(guess)
        self.write(guess)

    def starts_again(self, game, words):  # not-met
        game.word = random.choice(words)
        self.clear()


def run():
    words = Path("animals.txt").read_text().splitlines()
    game, board = Round(words), Board()
    while not game.is_over():
        guess = turtle.textinput("Guess", "Letter?")
        game.take(guess)
        board.show(game)
        board.takes_a_life(game, guess)
        board.remembers_what_it_drew(game)
        board.moves_along(game, guess)
        board.keeps_the_guess(game, guess)
    board.starts_again(game, words)


run()
