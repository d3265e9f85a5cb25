import turtle


class Ship(turtle.Turtle):
    def rocket(self):
        """Draw a rocket."""
        self.left(90)

    def sign(self):
        """Ask for a name, and paint it on."""
        super().write(input("Name? "))

    def record(self):
        """Show the best score."""
        try:
            with open("scores.txt") as scores:
                self.write(scores.readline())
        except OSError:
            pass


def points(wins):
    """One for each win.

    >>> points([True, False])
    1
    """
    return sum(wins)


def plural(count):
    """The ending of a noun."""
    return "" if count == 1 else "s"
