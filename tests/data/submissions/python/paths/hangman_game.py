import hangman


def begin():
    """Load the game."""
    return hangman.words()


def main():
    """Start, or say why not."""
    try:
        print(begin())
    except OSError:
        print(hangman.scores())
    print(hangman.settings())


main()
