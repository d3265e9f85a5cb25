import random
import turtle


def count_letter(secret, letter):
    count = 0
    for other in secret:
        if other == letter:
            count += 1
    return count


def pays_and_draws(pen, secret, letter, spin):  # not-met
    prize = spin * count_letter(secret, letter)
    pen.write(prize)
    return prize


def draws_the_tiles(pen, secret, guessed):
    for letter in secret:
        if letter == " " or letter in guessed:
            pen.write(letter)
        pen.forward(20)


def draws_the_count(pen, secret, letter):
    pen.write(f"There are {count_letter(secret, letter)}")


def main():
    pen = turtle.Turtle()
    secret, guessed, money = input("Phrase? "), "", 0
    while set(secret) - set(guessed):
        letter = input("Letter? ")
        guessed += letter
        money += pays_and_draws(pen, secret, letter, random.randint(1, 100))
        draws_the_tiles(pen, secret, guessed)
        draws_the_count(pen, secret, letter)


main()
