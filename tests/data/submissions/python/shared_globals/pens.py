import turtle as tt

board = None


def set_up():
    """Make the one turtle."""
    global board
    board = tt.Turtle()
