"""A small, correct Wheel of Fortune, which the tests of `grade --play` make changes to."""

import random


def make_puzzle_string(secret, guessed):
    return "".join(c if c == " " or c in guessed else "_" for c in secret)


def count_letter(secret, letter):
    return secret.count(letter)


secret = input("Phrase: ")
guessed = ""
money = 0
while "_" in make_puzzle_string(secret, guessed):
    spin = random.randint(1, 100)
    print(make_puzzle_string(secret, guessed))
    print(f"Player 2 has ${money}, and spins ${spin}.")
    letter = input("Letter: ")
    if letter in guessed:
        continue
    guessed += letter
    count = count_letter(secret, letter)
    money += -10 * count if letter in "aeiou" else spin * count
print("In all:", money)
