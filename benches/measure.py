"""Times whole processes, from their start to finished pixels on a private X server."""
import contextlib
import mmap
import os
import signal
import struct
import subprocess
import time
from pathlib import Path

from PIL import Image

LIMIT_SECONDS = 60

# Where a window of 800 by 600 starts: ours is centred, and the others are at the top left.
CORNERS = [(420, 320), (0, 0)]


class Failure(Exception):
    """A side has no time to report. The message says why."""


class Desktop:
    """An Xvfb whose pixels can be read straight from memory."""

    def __init__(self, folder):
        # So large that the pointer starts outside the window: the turtle crate aborts if it enters.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1640x1240x24", "-nocursor", "-noreset"]
        self.server = subprocess.Popen([*command, "-fbdir", folder], stdout=subprocess.PIPE,
                                       stderr=subprocess.DEVNULL, text=True)
        self.env = plain_environment() | {"DISPLAY": ":" + self.server.stdout.readline().strip()}
        with open(Path(folder) / "Xvfb_screen0", "rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.corner = CORNERS[0]
        header = struct.unpack(">25I", self.memory[:100])
        self.start, self.stride = header[0] + 12 * header[19], header[12]

    def row(self, y):
        y += self.corner[1]
        return self.memory[self.start + y * self.stride:self.start + (y + 1) * self.stride]

    def pixel(self, x, y):
        at = self.start + (self.corner[1] + y) * self.stride + 4 * (self.corner[0] + x)
        return tuple(self.memory[at:at + 3][::-1])

    def has_finish_mark(self, figure):
        """Looks where each side puts its window, and keeps the corner at which the mark is."""
        for self.corner in CORNERS:
            if figure.is_finished(self.pixel):
                return True
        return False

    @contextlib.contextmanager
    def showing(self, command, figure):
        """Starts a program, and yields it and its time once its figure is on the screen."""
        while self.has_finish_mark(figure):
            time.sleep(0.01)
        start = time.perf_counter()
        process = subprocess.Popen(command, env=self.env, start_new_session=True, stderr=subprocess.DEVNULL)
        try:
            while not (self.has_finish_mark(figure) and figure.is_drawn(self.pixel)):
                check_alive(process, start, self.has_finish_mark(figure))
                time.sleep(0.001)
            yield process, time.perf_counter() - start
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def in_window(self, command, figure):
        with self.showing(command, figure) as (process, seconds):
            return seconds, peak_megabytes(process.pid)

    def frame_cost(self, command, figure):
        """CPU seconds for each frame that reaches the screen, while a turtle walks."""
        with self.showing(command, figure) as (process, _):
            time.sleep(0.5)
            frames, shown, cpu, end = 0, None, cpu_seconds(process.pid), time.perf_counter() + 3
            while time.perf_counter() < end:
                row = self.row(100)
                frames, shown = frames + (row != shown), row
                time.sleep(0.002)
            return (cpu_seconds(process.pid) - cpu) / frames, peak_megabytes(process.pid)


def to_png(command, figure, path):
    path.unlink(missing_ok=True)
    env = plain_environment() | {"TURTLE_DISPLAY": "none", "TURTLE_SAVE": str(path)}
    start = time.perf_counter()
    # Started through GNU time, since a child of Python would inherit Python's peak memory.
    done = subprocess.run(["time", "-f", "%M", *command], env=env, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode:
        raise Failure("failed")
    picture = Image.open(path).convert("RGB")
    if not figure.is_drawn(lambda x, y: picture.getpixel((x, y))):
        raise Failure("wrong picture")
    return seconds, int(done.stderr) / 1024


def plain_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith(("TURTLE_", "WAYLAND_"))}


def check_alive(process, start, has_finish_mark):
    if process.poll() is not None:
        raise Failure("failed")
    if time.perf_counter() - start > LIMIT_SECONDS:
        raise Failure("wrong picture" if has_finish_mark else f"over {LIMIT_SECONDS} s")


def peak_megabytes(pid):
    """Of a process and its children, since the turtle crate is two processes."""
    status = Path(f"/proc/{pid}/status").read_text().split()
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return int(status[status.index("VmHWM:") + 1]) / 1024 + sum(map(peak_megabytes, children))


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
