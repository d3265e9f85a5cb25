import random
import turtle

t = turtle.Turtle()


def load(path):
    with open(path) as lines:
        return [line.strip() for line in lines]


def ask():
    return input("Letter? ").strip().lower()


def part(number):
    t.circle(10 * number)


def is_hit(word, guess):
    for letter in word:
        if letter == guess:
            return True
    return False


def blanks(word, guessed):
    return " ".join(c if c in guessed else "_" for c in word)


def note(guessed, guess):
    guessed.append(guess)


def returns_a_flag(word, guess):  # not-met
    found = False
    for place in range(len(word)):
        if word[place] == guess:
            t.goto(20 * place, 0)
            found = True
    return found


def returns_a_count(word, guess):  # not-met
    t.write(guess)
    return word.count(guess)


def counts_after_find(word, guess, misses):  # not-met
    place = word.find(guess)
    if place < 0:
        misses += 1
        t.circle(5)
    return misses


def counts_after_index(word, guess, misses):  # not-met
    try:
        t.setx(20 * word.index(guess))
    except ValueError:
        misses = misses + 1
    return misses


def adds_after_leaving(word, guess, wrong):  # not-met
    if guess in word:
        t.write(guess)
        return
    wrong.append(guess)


def fills_the_blanks(word, guess, shown):  # not-met
    for place, letter in enumerate(word):
        if letter == guess:
            shown[place] = letter
    t.write(" ".join(shown))


def asks_another(word, guess):  # not-met
    if is_hit(word, guess):
        return "hit"
    t.circle(5)
    return "miss"


def says_who_won(word, guessed):  # not-met
    t.write(blanks(word, guessed))
    return set(word) <= set(guessed)


def picks_and_draws(words):  # not-met
    word = words[random.randint(0, len(words) - 1)].upper()
    t.forward(20 * len(word))
    return word


def judges_and_calls_drawing(word, guess):  # look
    if guess in word:
        return True
    part(1)
    return False


def draws_and_calls_play():  # look
    t.clear()
    return ask()


def returns_a_place(word, guess, column):  # look
    if guess not in word:
        t.goto(20 * column, 0)
        column += 1
    return column


def returns_what_it_wrote(word, guessed):  # look
    text = ""
    for letter in word:
        text += letter if letter in guessed else "_"
    t.write(text)
    return text


def answers_no_one(word, guess):  # look
    t.write(guess)
    return guess in word


def prints_the_outcome(word, guess):  # look
    if guess not in word:
        print("No")
        t.circle(5)


def picks_a_colour(word, guess):
    t.color("green" if guess in word else "red")
    t.write(guess)


def lays_out_the_misses(word, guessed):
    row = 0
    for guess in guessed:
        if guess in word:
            continue
        row += 1
        t.goto(0, 20 * row)


def writes_the_blanks(word, guessed):
    t.write(blanks(word, guessed))


def cheers():
    word = random.choice(["Great", "Super"])
    t.write(word)
    return word


def play(words):
    word, guessed, wrong, shown = picks_and_draws(words), [], [], []
    while not says_who_won(word, guessed):
        guess = ask()
        note(guessed, guess)
        if guess not in word:
            wrong.append(guess)
            part(len(wrong))
        print(returns_a_flag(word, guess), returns_a_count(word, guess), cheers())
        print(counts_after_find(word, guess, 0), counts_after_index(word, guess, 0))
        print(asks_another(word, guess), judges_and_calls_drawing(word, guess))
        print(returns_a_place(word, guess, 0), returns_what_it_wrote(word, guessed))
        adds_after_leaving(word, guess, wrong)
        fills_the_blanks(word, guess, shown)
        answers_no_one(word, guess)
        prints_the_outcome(word, guess)
        picks_a_colour(word, guess)
        lays_out_the_misses(word, guessed)
        writes_the_blanks(word, guessed)


def main():
    while input("Play? ") == "y":
        play(load("lista.txt"))
    turtle.done()


main()
