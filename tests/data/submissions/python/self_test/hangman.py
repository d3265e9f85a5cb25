def longest(words):
    """The longest word."""
    return max(words, key=len)


def shortest(words):
    """The shortest word."""
    return min(words, key=len)


if __name__ == "__main__":
    assert longest(["a", "bc"]) == "bc"
