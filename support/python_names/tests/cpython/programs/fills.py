from turtle import *
color("dark red", "Sky Blue"); pensize(4)
begin_fill(); fd(80); lt(150); fd(80); penup(); lt(150); fd(80); pendown(); dot(9, "gold"); goto(0, -40)
print(filling()); fillcolor(0.1, 0.3, 0.7); end_fill(); print(filling()); print(fillcolor())
begin_fill(); fd(10); end_fill()
colormode(255); color((1, 2, 3), "#abc"); print(pencolor())
begin_fill(); goto(50, 50); begin_fill(); goto(90, 0); goto(120, 70); end_fill()
dot(); dot("plum"); pencolor(""); fd(30)
