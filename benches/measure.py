"""Times one run of a whole process, from its start to its finished picture."""

import contextlib
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from desktop import Desktop, plain_environment
from figure import Figure
from PIL import Image

LIMIT_SECONDS = 60
CALLS = 5_000_000

# The row of the window along which ours.rs walks its turtle in the mode `frames`.
WALKED_ROW = 100


class Failure(Exception):
    """A side has no time to report. The message says why."""


class TooSlow(Failure):
    """A side was still drawing at the time limit."""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


def in_window(desktop: Desktop, command: list[str], figure: Figure) -> Run:
    with showing(desktop, command, figure) as (pid, seconds):
        return Run(seconds, peak_megabytes(pid))


def frame_cost(desktop: Desktop, command: list[str], figure: Figure) -> Run:
    """CPU seconds for each frame that reaches the screen, while a turtle walks."""
    with showing(desktop, command, figure) as (pid, _):
        time.sleep(0.5)
        cpu_before = cpu_seconds(pid)
        frames = count_frames(desktop, seconds=3)
        return Run((cpu_seconds(pid) - cpu_before) / frames, peak_megabytes(pid))


def count_frames(desktop: Desktop, seconds: float) -> int:
    frames = 0
    last_seen = None
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        row = desktop.row(WALKED_ROW)
        if row != last_seen:
            frames += 1
        last_seen = row
        time.sleep(0.002)
    return frames


def to_png(command: list[str], figure: Figure, path: Path) -> Run:
    path.unlink(missing_ok=True)
    environment = plain_environment() | {"TURTLE_DISPLAY": "none", "TURTLE_SAVE": str(path)}
    start = time.perf_counter()
    # Started through GNU time, since a child of Python would inherit Python's peak memory.
    done = subprocess.run(["time", "-f", "%M", *command], env=environment, capture_output=True)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        raise Failure("failed")
    picture = Image.open(path).convert("RGB")
    if not figure.is_drawn(lambda x, y: picture.getpixel((x, y))):
        raise Failure("wrong picture")
    return Run(seconds, int(done.stderr) / 1024)


def calls_alone(ours: list[str]) -> float:
    """The seconds that `CALLS` steps take when nothing is painted."""
    seconds, strokes = subprocess.check_output([*ours, str(CALLS), "1", "one", "calls"]).split()
    if int(strokes) != CALLS:
        raise Failure("the scene lacks some of the steps")
    return float(seconds)


@contextlib.contextmanager
def showing(desktop: Desktop, command: list[str], figure: Figure) -> Iterator[tuple[int, float]]:
    """Starts a program, and yields its process id and its time once its figure is on the screen."""
    # The window of the run before may not have gone yet.
    while desktop.has_finish_mark(figure):
        time.sleep(0.01)
    start = time.perf_counter()
    process = subprocess.Popen(
        command, env=desktop.environment, start_new_session=True, stderr=subprocess.DEVNULL
    )
    try:
        wait_for_figure(desktop, process, figure)
        yield process.pid, time.perf_counter() - start
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_for_figure(desktop: Desktop, process: "subprocess.Popen[bytes]", figure: Figure) -> None:
    end = time.perf_counter() + LIMIT_SECONDS
    while time.perf_counter() < end:
        if desktop.has_finish_mark(figure) and figure.is_drawn(desktop.pixel):
            return
        if process.poll() is not None:
            raise Failure("failed")
        time.sleep(0.001)
    if desktop.has_finish_mark(figure):
        raise Failure("wrong picture")
    raise TooSlow(f"over {LIMIT_SECONDS} s")


def peak_megabytes(pid: int) -> float:
    """Of a process and its children, since the turtle crate is two processes."""
    status = Path(f"/proc/{pid}/status").read_text().split()
    kilobytes = int(status[status.index("VmHWM:") + 1])
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return kilobytes / 1024 + sum(peak_megabytes(int(child)) for child in children)


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    nanoseconds = sum(int(thread.read_text().split()[0]) for thread in threads)
    return nanoseconds / 1e9
