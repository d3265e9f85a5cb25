from turtle import *
circle(35); circle(-12, 100); circle(70, -45); circle(-20, -300); circle(25, None, 5)
print(xcor()); print(ycor()); print(heading())
radians(); left(2); circle(300, 0.4); print(heading()); print(towards(-5, 9))
degrees(24); setheading(18); back(33.5); circle(8, 60, 3); print(heading())
degrees(); home(); right(725); print(heading()); print(distance(6, -8))
