# Checks is_lost at the start of a game, which is far from every eventuality.
import rules

assert not rules.is_lost()
