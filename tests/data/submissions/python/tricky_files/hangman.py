from contextlib import closing, suppress


def open_scores(mode):
    """The caller closes the file."""
    return open("scores.txt", mode)


def save(name):
    """Add a line."""
    out = None
    try:
        out = open_scores("a")
        out.write(name)
    except OSError:
        print("Not saved")
    finally:
        if out:
            out.close()


def finish(handle):
    """Close a file."""
    handle.close()


def load():
    """Read the words."""

    def tidy(line):
        return line.strip()

    with suppress(OSError):
        source = open("wordlist.txt")
        lines = [tidy(line) for line in source]
        finish(source)
        return lines


def best():
    """The first score."""
    try:
        with closing(open_scores("r")) as scores:
            return next(scores)
    except FileNotFoundError:
        return ""
