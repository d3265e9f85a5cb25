import pens

misses = 0


def take(guess, secret):
    """Count a miss, and show it."""
    global misses
    if guess not in secret:
        misses += 1
        pens.board.write(guess)


def show_ship():
    """Draw the part for this miss."""
    if misses == 1:
        pens.board.circle(40)
    elif misses == 2:
        pens.board.dot()


def is_lost():
    """Whether the ship is whole."""
    return misses >= 5
