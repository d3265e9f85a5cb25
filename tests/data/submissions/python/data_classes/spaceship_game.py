from spaceship import State, Turtle, attempt, reset

state = State(input("Word? "), Turtle())
attempt(state, input("Letter? "))
print(state.wrong)
reset(state)
