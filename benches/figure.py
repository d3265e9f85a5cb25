"""The benchmark's figure: its listing, and whether a picture really shows it."""
import cmath
import math
from dataclasses import dataclass

STEP, TURN = 100, math.radians(121.3)
OUTER = STEP / 2 / math.sin(TURN / 2)
INNER = OUTER * math.cos(TURN / 2)
CENTRE = complex(STEP / 2, INNER)
WHITE, MAGENTA = (255, 255, 255), (255, 0, 255)


@dataclass(frozen=True)
class Figure:
    """Steps of forward(100); left(121.3). Their chords fill a ring."""
    name: str
    steps: int
    width: int = 1
    colours: str = "one"
    mode: str = "tracer0"

    def arguments(self):
        return [str(self.steps), str(self.width), self.colours, self.mode]

    def end(self):
        return CENTRE - CENTRE * cmath.rect(1, self.steps * TURN)

    def is_finished(self, pixel):
        return pixel(*to_pixel(self.end() + complex(-290, -200))) == MAGENTA

    def is_drawn(self, pixel):
        """The finish mark is there, the ring is inked, and nothing in or around it is."""
        def inked(radius):
            around = (CENTRE + cmath.rect(radius, math.radians(angle)) for angle in range(360))
            return sum(pixel(*to_pixel(point)) != WHITE for point in around)

        ring = 360 if self.steps else 0
        wanted = {INNER - 9: 0, INNER + 5: ring, OUTER - 5: ring, OUTER + 9: 0}
        return self.is_finished(pixel) and all(inked(r) == count for r, count in wanted.items())

    def listing(self):
        end = self.end()
        start = f"tracer(0)\nhideturtle()\npensize({self.width})\n"
        finish = f"penup()\ngoto({end.real - 300}, {end.imag - 200})\npendown()\n"
        finish += f"pencolor('#ff00ff')\npensize(20)\nsetx({end.real - 280})\nupdate()\n"
        return start + "forward(100)\nleft(121.3)\n" * self.steps + finish


def to_pixel(point):
    return round(400 + point.real), round(300 - point.imag)
