"""Turtle graphics, drawn by turtle-games."""

# An editor reads this file for types and help. `manual.py` reads it too, for the methods' names,
# parameters and help, so no parameter's type or default may have a comma in it.

from collections.abc import Callable
from contextlib import AbstractContextManager
from os import PathLike
from typing import Any

from turtle_games.values import Vec2D as Vec2D

_Block = AbstractContextManager[None]
_Color = str | tuple[float, float, float]
_Font = tuple[str, float] | tuple[str, float, str]
_Handler = Callable[[], object]
_OnClick = Callable[[float, float], object]
_Path = str | PathLike[str]
_Place = tuple[float, float] | Vec2D
_Settings = dict[str, Any]

class TurtleGraphicsError(Exception):
    """The turtle was given something that it can't use, such as an unknown colour."""

class Terminator(Exception):
    """The window has been closed."""

class Shape:
    """A look for a turtle: a "polygon", an "image", or a "compound" of several polygons."""

    def __init__(self, type_: str, data: Any = None) -> None: ...
    def addcomponent(self, poly: Any, fill: _Color, outline: _Color | None = None) -> None:
        """Add a polygon with colours of its own to a compound shape."""

class RawTurtle:
    """A turtle on a given screen."""

    screen: TurtleScreen
    def __init__(
        self,
        canvas: Any = None,
        shape: str = "classic",
        undobuffersize: int = 1000,
        visible: bool = True,
    ) -> None: ...
    def forward(self, distance: float) -> None:
        """Move this many pixels the way that the turtle faces, drawing if the pen is down."""
    fd = forward
    def backward(self, distance: float) -> None:
        """Move this many pixels backward, without turning round."""
    back = backward
    bk = backward
    def left(self, angle: float) -> None:
        """Turn left on the spot, by this many degrees."""
    lt = left
    def right(self, angle: float) -> None:
        """Turn right on the spot, by this many degrees."""
    rt = right
    def goto(self, x: float | _Place, y: float | None = None) -> None:
        """Go straight to a place: goto(30, 40) or goto((30, 40)). The middle is (0, 0)."""
    setpos = goto
    setposition = goto
    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        """Jump to a place without drawing. With fill_gap, a fill goes on across the jump."""
    def setx(self, x: float) -> None:
        """Go straight left or right, to this x."""
    def sety(self, y: float) -> None:
        """Go straight up or down, to this y."""
    def setheading(self, to_angle: float) -> None:
        """Face this way: 0 is right, 90 is up, 180 is left and 270 is down."""
    seth = setheading
    def home(self) -> None:
        """Go to (0, 0), and face the way that a new turtle does."""
    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Draw a circle whose centre is radius pixels to the turtle's left.

        An extent, in degrees, draws only part of it. With steps, it is a polygon.
        """
    def position(self) -> Vec2D:
        """Give the turtle's place, as (x, y)."""
    pos = position
    def xcor(self) -> float:
        """Give how far right of the middle the turtle is."""
    def ycor(self) -> float:
        """Give how far above the middle the turtle is."""
    def heading(self) -> float:
        """Give the way that the turtle faces, as setheading takes it."""
    def towards(self, x: float | _Place | RawTurtle, y: float | None = None) -> float:
        """Give the heading from here to a place or to another turtle."""
    def distance(self, x: float | _Place | RawTurtle, y: float | None = None) -> float:
        """Give how far it is to a place or to another turtle."""
    def degrees(self, fullcircle: float = 360.0) -> None:
        """Measure angles in units of which this many make a whole turn."""
    def radians(self) -> None:
        """Measure angles in radians."""
    def penup(self) -> None:
        """Lift the pen, so that moving draws nothing."""
    pu = penup
    up = penup
    def pendown(self) -> None:
        """Put the pen down, so that moving draws."""
    pd = pendown
    down = pendown
    def isdown(self) -> bool:
        """Say whether the pen is down."""
    def pensize(self, width: float | None = None) -> Any:
        """Make lines this many pixels wide. With no argument, give their width."""
    width = pensize
    def speed(self, speed: float | str | None = None) -> Any:
        """Set the speed, from 1 (slow) to 10 (fast), or 0 for no animation. With none, give it."""
    def pencolor(self, *args: _Color | float) -> Any:
        """Set the colour of lines: "red", "#ff8000" or (1, 0.5, 0). With none, give it."""
    def fillcolor(self, *args: _Color | float) -> Any:
        """Set the colour of fills, written as for pencolor. With none, give it."""
    def color(self, *args: _Color | float) -> Any:
        """Set both colours: color("red"), or color("red", "gold") for lines and then fills.

        With no argument, give the two.
        """
    def pen(self, pen: _Settings | None = None, **pendict: Any) -> Any:
        """Set several of the pen's settings at once. With none, give them all in a dict."""
    def begin_fill(self) -> None:
        """Start a shape. Draw its outline, and then call end_fill."""
    def end_fill(self) -> None:
        """Fill the shape that has been drawn since begin_fill."""
    def filling(self) -> bool:
        """Say whether a fill has been begun and not ended."""
    def fill(self) -> _Block:
        """Give a `with` block whose outline is filled."""
    def dot(self, size: float | _Color | None = None, *color: _Color | float) -> None:
        """Draw a dot this many pixels across, in this colour or else the pen's."""
    def stamp(self) -> int:
        """Leave a copy of the turtle's shape here, and give its number."""
    def clearstamp(self, stampid: int) -> None:
        """Remove the stamp that has this number."""
    def clearstamps(self, n: int | None = None) -> None:
        """Remove this turtle's stamps: all, the first n, or the last few if n is negative."""
    def write(
        self, arg: object, move: bool = False, align: str = "left", font: _Font = ...
    ) -> None:
        """Write text here: write("Hi", align="center", font=("Arial", 20, "bold"))."""
    def begin_poly(self) -> None:
        """Start to record the corners that the turtle visits."""
    def end_poly(self) -> None:
        """Stop recording corners."""
    def get_poly(self) -> tuple[Vec2D, ...] | None:
        """Give the recorded corners, as register_shape takes them."""
    def poly(self) -> _Block:
        """Give a `with` block whose corners are recorded."""
    def clear(self) -> None:
        """Erase what this turtle has drawn. The turtle stays as it is."""
    def reset(self) -> None:
        """Erase what this turtle has drawn, and make it as a new one is."""
    def undo(self) -> None:
        """Take back the turtle's latest step."""
    def setundobuffer(self, size: int | None) -> None:
        """Set how many steps can be taken back, and forget those so far."""
    def undobufferentries(self) -> int:
        """Give how many steps can be taken back now."""
    def clone(self) -> Any:
        """Make a new turtle in the same place, with the same pen and shape."""
    def getturtle(self) -> Turtle:
        """Give the turtle itself."""
    getpen = getturtle
    def getscreen(self) -> TurtleScreen:
        """Give the screen that the turtle draws on."""
    def showturtle(self) -> None:
        """Show the turtle."""
    st = showturtle
    def hideturtle(self) -> None:
        """Hide the turtle. It still draws."""
    ht = hideturtle
    def isvisible(self) -> bool:
        """Say whether the turtle is shown."""
    def shape(self, name: str | None = None) -> Any:
        """Set the shape: arrow, blank, circle, classic, square, triangle, turtle or your own.

        With no argument, give its name.
        """
    def get_shapepoly(self) -> Any:
        """Give the corners of the turtle's shape, as it is stretched and tilted."""
    def resizemode(self, rmode: str | None = None) -> Any:
        """Choose what sizes the shape: "auto" (the pen), "user" (shapesize) or "noresize"."""
    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> Any:
        """Stretch the shape across and along, and set its edge's width. With none, give those."""
    turtlesize = shapesize
    def shearfactor(self, shear: float | None = None) -> Any:
        """Slant the shape. With no argument, give the slant."""
    def tilt(self, angle: float) -> None:
        """Turn the shape by this much more, without changing the heading."""
    def tiltangle(self, angle: float | None = None) -> Any:
        """Set how far the shape is turned from the heading. With no argument, give that."""
    settiltangle = tiltangle
    def shapetransform(
        self,
        t11: float | None = None,
        t12: float | None = None,
        t21: float | None = None,
        t22: float | None = None,
    ) -> Any:
        """Set the matrix that stretches, slants and turns the shape. With none, give it."""
    def onclick(self, fun: _OnClick | None, btn: int = 1, add: bool | None = None) -> None:
        """Have fun(x, y) called when the turtle is clicked. None stops that."""
    def ondrag(self, fun: _OnClick | None, btn: int = 1, add: bool | None = None) -> None:
        """Have fun(x, y) called as the turtle is dragged. None stops that."""
    def onrelease(self, fun: _OnClick | None, btn: int = 1, add: bool | None = None) -> None:
        """Have fun(x, y) called when a click on the turtle ends. None stops that."""

class TurtleScreen:
    """What turtles draw on."""

    canvwidth: int
    canvheight: int
    def bgcolor(self, *args: _Color | float) -> Any:
        """Set the background's colour. With no argument, give it."""
    def bgpic(self, picname: _Path | None = None) -> Any:
        """Put a GIF or PNG file behind the drawing. "nopic" takes it away."""
    def mode(self, mode: str | None = None) -> Any:
        """Set the mode, and reset the turtles. In "logo", 0 is up and headings go clockwise."""
    def delay(self, delay: float | None = None) -> Any:
        """Set how many milliseconds each frame of animation takes. With none, give that."""
    def colormode(self, cmode: float | None = None) -> Any:
        """Say whether the numbers in a colour go up to 1.0 or to 255. With none, give that."""
    def tracer(self, n: int | None = None, delay: float | None = None) -> Any:
        """Turn animation off with 0, and on with 1. While it is off, call update to show."""
    def update(self) -> None:
        """Show the drawing as it stands, and handle any keys, clicks and timers."""
    def no_animation(self) -> _Block:
        """Give a `with` block whose drawing is shown all at once."""
    def clear(self) -> None:
        """Remove every drawing, turtle and handler, and make the background white."""
    clearscreen = clear
    def reset(self) -> None:
        """Reset every turtle."""
    resetscreen = reset
    def setup(
        self,
        width: float = 0.5,
        height: float = 0.75,
        startx: int | None = None,
        starty: int | None = None,
    ) -> None:
        """Set the window's size: in pixels, or with fractions as shares of a monitor."""
    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: _Color | None = None
    ) -> Any:
        """Set the size of the area to draw on. With no argument, give it."""
    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Use your own coordinates, from the lower left corner to the upper right."""
    def window_width(self) -> int:
        """Give the window's width in pixels."""
    def window_height(self) -> int:
        """Give the window's height in pixels."""
    def title(self, titlestring: object) -> None:
        """Set the window's title."""
    def register_shape(self, name: str, shape: Any = None) -> None:
        """Add a shape: a GIF or PNG file by its name, or a name with some corners or a Shape."""
    addshape = register_shape
    def getshapes(self) -> list[str]:
        """Give the names of all of the shapes."""
    def turtles(self) -> list[Turtle]:
        """Give the turtles that are on the screen."""
    def textinput(self, title: object, prompt: object) -> str | None:
        """Ask for some text. Give None if the question is cancelled."""
    def numinput(
        self,
        title: object,
        prompt: object,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Ask for a number. Give None if the question is cancelled."""
    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        """Give the window the keyboard, so that key handlers are called."""
    def onscreenclick(self, fun: _OnClick | None, btn: int = 1, add: bool | None = None) -> None:
        """Have fun(x, y) called at each click in the window. None stops that."""
    onclick = onscreenclick
    def onkey(self, fun: _Handler | None, key: str) -> None:
        """Have fun() called when a key such as "Up", "space" or "a" is let go."""
    onkeyrelease = onkey
    def onkeypress(self, fun: _Handler | None, key: str | None = None) -> None:
        """Have fun() called when a key is pressed. With no key, any will do."""
    def ontimer(self, fun: _Handler | None, t: float = 0) -> None:
        """Have fun() called once, after t milliseconds."""
    def mainloop(self) -> None:
        """Handle keys, clicks and timers until the window is closed."""
    done = mainloop
    def exitonclick(self) -> None:
        """Wait as done does, and close the window when it is clicked."""
    def bye(self) -> None:
        """Close the window."""
    def memory_limit(self, megabytes: int) -> None:
        """Set how much memory the drawing may take before the program is stopped."""
    def save(self, filename: _Path, *, overwrite: bool = False) -> None:
        """Save the picture as .png, .svg, .gif, .ps or .eps. To replace a file, set overwrite."""
    def getcanvas(self) -> Any:
        """Give a stand-in for Tk's canvas."""

class Turtle(RawTurtle):
    """A turtle on the one screen. It starts in the middle, facing right, with its pen down."""

    def __init__(
        self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None: ...

def Screen() -> TurtleScreen:
    """Give the one screen."""

def write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    """Write each method's help into a Python file, for translating."""

Pen = Turtle
RawPen = RawTurtle
ScrolledCanvas: Any

# The module's own functions are the methods of one turtle, and of the screen.
_pen: Turtle
_screen: TurtleScreen
forward = _pen.forward
fd = _pen.fd
backward = _pen.backward
back = _pen.back
bk = _pen.bk
left = _pen.left
lt = _pen.lt
right = _pen.right
rt = _pen.rt
goto = _pen.goto
setpos = _pen.setpos
setposition = _pen.setposition
teleport = _pen.teleport
setx = _pen.setx
sety = _pen.sety
setheading = _pen.setheading
seth = _pen.seth
home = _pen.home
circle = _pen.circle
position = _pen.position
pos = _pen.pos
xcor = _pen.xcor
ycor = _pen.ycor
heading = _pen.heading
towards = _pen.towards
distance = _pen.distance
degrees = _pen.degrees
radians = _pen.radians
penup = _pen.penup
pu = _pen.pu
up = _pen.up
pendown = _pen.pendown
pd = _pen.pd
down = _pen.down
isdown = _pen.isdown
pensize = _pen.pensize
width = _pen.width
speed = _pen.speed
pencolor = _pen.pencolor
fillcolor = _pen.fillcolor
color = _pen.color
pen = _pen.pen
begin_fill = _pen.begin_fill
end_fill = _pen.end_fill
filling = _pen.filling
fill = _pen.fill
dot = _pen.dot
stamp = _pen.stamp
clearstamp = _pen.clearstamp
clearstamps = _pen.clearstamps
write = _pen.write
begin_poly = _pen.begin_poly
end_poly = _pen.end_poly
get_poly = _pen.get_poly
poly = _pen.poly
clear = _pen.clear
reset = _pen.reset
undo = _pen.undo
setundobuffer = _pen.setundobuffer
undobufferentries = _pen.undobufferentries
clone = _pen.clone
getturtle = _pen.getturtle
getpen = _pen.getpen
getscreen = _pen.getscreen
showturtle = _pen.showturtle
st = _pen.st
hideturtle = _pen.hideturtle
ht = _pen.ht
isvisible = _pen.isvisible
shape = _pen.shape
get_shapepoly = _pen.get_shapepoly
resizemode = _pen.resizemode
shapesize = _pen.shapesize
turtlesize = _pen.turtlesize
shearfactor = _pen.shearfactor
tilt = _pen.tilt
tiltangle = _pen.tiltangle
settiltangle = _pen.settiltangle
shapetransform = _pen.shapetransform
onclick = _pen.onclick
ondrag = _pen.ondrag
onrelease = _pen.onrelease
bgcolor = _screen.bgcolor
bgpic = _screen.bgpic
mode = _screen.mode
delay = _screen.delay
colormode = _screen.colormode
tracer = _screen.tracer
update = _screen.update
no_animation = _screen.no_animation
clearscreen = _screen.clearscreen
resetscreen = _screen.resetscreen
setup = _screen.setup
screensize = _screen.screensize
setworldcoordinates = _screen.setworldcoordinates
window_width = _screen.window_width
window_height = _screen.window_height
title = _screen.title
register_shape = _screen.register_shape
addshape = _screen.addshape
getshapes = _screen.getshapes
turtles = _screen.turtles
textinput = _screen.textinput
numinput = _screen.numinput
listen = _screen.listen
onscreenclick = _screen.onscreenclick
onkey = _screen.onkey
onkeyrelease = _screen.onkeyrelease
onkeypress = _screen.onkeypress
ontimer = _screen.ontimer
mainloop = _screen.mainloop
done = _screen.done
exitonclick = _screen.exitonclick
bye = _screen.bye
save = _screen.save
getcanvas = _screen.getcanvas
