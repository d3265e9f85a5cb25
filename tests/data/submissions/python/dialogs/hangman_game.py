import hangman as h

print(h.ask_rounds(), h.ask_letter(), h.ask_name())
