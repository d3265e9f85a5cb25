from hangman import *

stars()
write(shout(mask(new_word(["sun"]))))
