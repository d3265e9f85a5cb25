import turtle
early = turtle.Turtle()
late = turtle.Turtle("square")
late.color("red"); late.fd(50); late.stamp(); late.fd(50); late.write("over", align="right")
early.goto(70, 5)
late.circle(300); late.stamp()
early.pensize(3); early.goto(70, -50)
twin = early.clone(); twin.lt(90); twin.fd(20); early.fd(20)
spare = turtle.Turtle(); spare.dot(30); spare.stamp(); spare.fd(9); spare.clear(); spare.fd(9)
