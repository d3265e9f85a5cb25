from hangman import *

stars()
word = new_word(["sun"])
write(shout(mask(word)))
print(input() in word)
