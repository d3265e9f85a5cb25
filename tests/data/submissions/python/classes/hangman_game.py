from hangman import Painter, Round


def run():
    """Play once."""
    painter, game = Painter(), Round(["moon"])
    while not game.is_won:
        game.forward(painter.ask())
        painter.letters(game.word, game.guessed)


if __name__ == "__main__":
    run()
