import turtle


def load():
    f = open("wordlist.txt")
    words = f.readlines()
    f.close
    return words


def valid(text):
    # one character only
    return len(text) == 1


def test_valid():
    # a good one
    assert valid("a")


def main():
    # the whole game
    t = turtle.Turtle()
    for word in load():
        if valid(input()):
            t.write(word)


main()
