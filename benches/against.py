#!/usr/bin/env python3
"""Times this checkout against an earlier commit, with their runs taking turns."""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import run
from figure import Figure
from measure import Desktop, to_png

# A row runs until it has both. One run can be a third off, so a quick row needs many.
FEWEST_RUNS = 15
LEAST_SECONDS = 15
CALLS = 5_000_000


@dataclass(frozen=True)
class Build:
    """The commands that run one checkout's programs."""

    release: list[str]
    debug: list[str]
    program: list[str]


Measure = Callable[[Build], float]


def build(root: Path) -> Build:
    return Build(
        run.build("--bench", "ours", "--release", root=root),
        run.build("--bench", "ours", root=root),
        run.build("--bin", "turtle-games", "--release", root=root),
    )


def in_window(desktop: Desktop, figure: Figure, side: Build) -> float:
    return float(desktop.in_window(side.release + figure.arguments(), figure)[0])


def as_png(scratch: Path, figure: Figure, side: Build) -> float:
    return float(to_png(side.release + figure.arguments(), figure, scratch / "figure.png")[0])


def calls_alone(side: Build) -> float:
    printed = subprocess.check_output([*side.release, str(CALLS), "1", "one", "calls"])
    return float(printed.split()[0])


def frame(desktop: Desktop, figure: Figure, side: Build) -> float:
    return float(desktop.frame_cost(side.release + figure.arguments(), figure)[0])


def rows(desktop: Desktop, scratch: Path) -> Iterator[tuple[str, Measure]]:
    """Each row of the benchmark, with the function that times it once."""
    for figure in run.FIGURES:
        yield f"{figure.name}, window", partial(in_window, desktop, figure)
        yield f"{figure.name}, PNG", partial(as_png, scratch, figure)
    yield f"{CALLS:,} steps, calls alone", calls_alone
    for marks in (0, 100_000):
        figure = replace(run.COLOURED, steps=marks, mode="frames")
        yield f"A frame on {marks:,} marks", partial(frame, desktop, figure)
    plain = run.PLAIN
    listing = scratch / "figure.py"
    listing.write_text(plain.listing())
    yield "In a debug build", lambda s: desktop.in_window(s.debug + plain.arguments(), plain)[0]
    yield "As a listing", lambda s: desktop.in_window([*s.program, "draw", listing], plain)[0]


def take_turns(measure: Measure, earlier: Build, ours: Build) -> list[tuple[float, float]]:
    """Both sides' times, in pairs. They take turns at going first, too."""
    pairs: list[tuple[float, float]] = []
    end = time.monotonic() + LEAST_SECONDS
    while len(pairs) < FEWEST_RUNS or time.monotonic() < end:
        if len(pairs) % 2 == 0:
            before = measure(earlier)
            after = measure(ours)
        else:
            after = measure(ours)
            before = measure(earlier)
        pairs.append((before, after))
    return pairs


def report(name: str, measure: Measure, earlier: Build, ours: Build) -> None:
    pairs = take_turns(measure, earlier, ours)
    before, after = (statistics.median(times) * 1000 for times in zip(*pairs))
    print(f"| {name} | {before:.3g} ms | {after:.3g} ms | {after / before:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of the earlier commit")
    parser.add_argument("--only", default="", help="run the rows whose name has this in it")
    options = parser.parse_args()
    earlier = build(options.checkout)
    ours = build(run.ROOT)
    print("| Work | Earlier | This checkout | Ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(folder)
        try:
            for name, measure in rows(desktop, Path(folder)):
                if options.only in name:
                    report(name, measure, earlier, ours)
        finally:
            desktop.server.terminate()
            desktop.server.wait()


if __name__ == "__main__":
    main()
