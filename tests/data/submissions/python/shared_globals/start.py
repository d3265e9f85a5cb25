import random

import pens
import rules

pens.set_up()
while not rules.is_lost():
    rules.take(input(), random.choice(["mars", "moon"]))
    rules.show_ship()
