import turtle
turtle.mode("logo")
t = turtle.Turtle()
t.fd(30); t.rt(100); t.fd(30); print(t.heading()); print(t.towards(10, 0))
t.radians(); t.setheading(4); t.circle(-20, 2); t.tilt(1); t.stamp(); print(t.tiltangle())
t.speed("normal"); print(t.speed()); t.speed(2.5); print(t.speed()); t.speed(11); print(t.speed())
t.pen(pendown=False, pensize=5); t.home(); print(t.isdown()); print(turtle.mode())
