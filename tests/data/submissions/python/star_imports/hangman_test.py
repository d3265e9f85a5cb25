from hangman import *

print("mask", "ab", "__", mask("ab") == "__")
print("shout(text) is not tested")  # shout("a")
