"""The benchmark's figures: their listings, and whether a picture really shows one."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass

Colour = tuple[int, int, int]
PixelAt = Callable[[int, int], object]

WHITE = (255, 255, 255)
MAGENTA = (255, 0, 255)

# Every step is a chord of one circle, so together they fill a ring. A place is a complex number.
STEP = 100
TURN = math.radians(121.3)
OUTER_RADIUS = STEP / 2 / math.sin(TURN / 2)
INNER_RADIUS = OUTER_RADIUS * math.cos(TURN / 2)
CENTRE = complex(STEP / 2, INNER_RADIUS)


@dataclass(frozen=True)
class Figure:
    """Steps of `forward(100); left(121.3)`, and then a magenta finish mark."""

    name: str
    steps: int
    width: int = 1
    colours: str = "one"
    mode: str = "tracer0"

    def arguments(self) -> list[str]:
        return [str(self.steps), str(self.width), self.colours, self.mode]

    def end(self) -> complex:
        """Where the turtle stands after the last step."""
        return CENTRE - CENTRE * cmath.rect(1, self.steps * TURN)

    def is_finished(self, pixel_at: PixelAt) -> bool:
        return pixel_at(*to_pixel(self.end() + complex(-290, -200))) == MAGENTA

    def is_drawn(self, pixel_at: PixelAt) -> bool:
        """The finish mark is there, the ring is inked, and nothing in or around it is."""
        on_the_ring = 360 if self.steps else 0
        return (
            self.is_finished(pixel_at)
            and inked_degrees(pixel_at, INNER_RADIUS - 9) == 0
            and inked_degrees(pixel_at, INNER_RADIUS + 5) == on_the_ring
            and inked_degrees(pixel_at, OUTER_RADIUS - 5) == on_the_ring
            and inked_degrees(pixel_at, OUTER_RADIUS + 9) == 0
        )

    def listing(self) -> str:
        end = self.end()
        start = f"tracer(0)\nhideturtle()\npensize({self.width})\n"
        finish = f"penup()\ngoto({end.real - 300}, {end.imag - 200})\npendown()\n"
        finish += f"pencolor('#ff00ff')\npensize(20)\nsetx({end.real - 280})\nupdate()\n"
        return start + "forward(100)\nleft(121.3)\n" * self.steps + finish


EMPTY = Figure("Start to first picture", 0)
PLAIN = Figure("100,000 steps, 1 px", 100_000)
COLOURED = Figure("100,000 steps, a colour each", 100_000, colours="many")
FIGURES = [
    EMPTY,
    Figure("10,000 steps at speed(0)", 10_000, mode="speed0"),
    PLAIN,
    Figure("100,000 steps, 5 px", 100_000, width=5),
    COLOURED,
    Figure("1,000,000 steps", 1_000_000),
]
BACKGROUNDS_OF_FRAMES = [
    Figure("an empty screen", 0, colours="many", mode="frames"),
    Figure("100,000 marks", 100_000, colours="many", mode="frames"),
]


def inked_degrees(pixel_at: PixelAt, radius: float) -> int:
    around = (CENTRE + cmath.rect(radius, math.radians(angle)) for angle in range(360))
    return sum(pixel_at(*to_pixel(place)) != WHITE for place in around)


def to_pixel(place: complex) -> tuple[int, int]:
    return round(400 + place.real), round(300 - place.imag)
