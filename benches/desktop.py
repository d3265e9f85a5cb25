"""A private X server whose pixels can be read straight from memory."""

import contextlib
import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figure import Colour, Figure

# So large that the pointer starts outside every side's window.
SCREEN = "1640x1240x24"

# Where a window of 800 by 600 starts: ours is centred, and the others are at the top left.
CORNERS = [(420, 320), (0, 0)]


class Desktop:
    """The server's screen. Places on it count from the corner of the window that was last found."""

    def __init__(self, display: str, memory: mmap.mmap) -> None:
        self.environment = plain_environment() | {"DISPLAY": display}
        self.memory = memory
        self.corner = CORNERS[0]
        # The memory is an XWD image: a header, then a table of colours, then the pixels.
        header = struct.unpack(">25I", memory[:100])
        header_size = header[0]
        colour_count = header[19]
        self.first_pixel = header_size + 12 * colour_count
        self.bytes_per_row = header[12]

    def start_of_row(self, y: int) -> int:
        return int(self.first_pixel + (self.corner[1] + y) * self.bytes_per_row)

    def row(self, y: int) -> bytes:
        return self.memory[self.start_of_row(y) : self.start_of_row(y + 1)]

    def pixel(self, x: int, y: int) -> Colour:
        start = self.start_of_row(y) + 4 * (self.corner[0] + x)
        blue, green, red = self.memory[start : start + 3]
        return red, green, blue

    def has_finish_mark(self, figure: Figure) -> bool:
        """Looks where each side puts its window, and keeps the corner at which the mark is."""
        for corner in CORNERS:
            self.corner = corner
            if figure.is_finished(self.pixel):
                return True
        return False


@contextlib.contextmanager
def open_desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-fbdir", folder]
        command += ["-nocursor", "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        try:
            assert server.stdout is not None
            # The server prints its number once it is ready.
            display = f":{int(server.stdout.readline())}"
            with open(Path(folder) / "Xvfb_screen0", "rb") as file:
                memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            yield Desktop(display, memory)
        finally:
            server.terminate()
            server.wait()


def plain_environment() -> dict[str, str]:
    """This process's variables, without those that would change where or how a turtle draws."""
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TURTLE_", "WAYLAND_"))
    }
