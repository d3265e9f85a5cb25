import pens
import rules

pens.set_up()
while not rules.is_lost():
    rules.take(input(), "mars")
    rules.show_ship()
