# The Hangman handout's ship, as a listing. Try:
#   turtle-games draw examples/ship.py
#   turtle-games hangman --ship examples/ship.py

# Body
ship.penup()
ship.goto(0,175)
ship.pendown()
ship.goto(-50,100)
ship.goto(-50,-100)
ship.goto(50,-100)
ship.goto(50,100)
ship.goto(0,175)

# Left rocket
ship.penup()
ship.goto(-70,-50)
ship.pendown()
ship.goto(-40,-130)
ship.goto(-100,-130)
ship.goto(-70,-50)

# Left flame
ship.penup()
ship.goto(-100,-130)
ship.pendown()
ship.goto(-90,-150)
ship.goto(-80,-130)
ship.goto(-70,-160)
ship.goto(-60,-130)
ship.goto(-50,-150)
ship.goto(-40,-130)
