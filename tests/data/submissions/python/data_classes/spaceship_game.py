from spaceship import State, Turtle, attempt, reset

state = State("orbit", Turtle())
attempt(state, "x")
reset(state)
