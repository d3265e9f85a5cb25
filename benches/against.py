#!/usr/bin/env python3
"""Times this checkout against an earlier commit, with their runs taking turns."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from desktop import Desktop, open_desktop
from figure import BACKGROUNDS_OF_FRAMES, FIGURES, PLAIN, Figure
from measure import CALLS, calls_alone, frame_cost, in_window, to_png
from programs import ROOT, build

# A row runs until it has both. One run can be a third off, so a quick row needs many.
FEWEST_RUNS = 15
LEAST_SECONDS = 15


@dataclass(frozen=True)
class Build:
    """The commands that run one checkout's programs."""

    release: list[str]
    debug: list[str]
    program: list[str]


Measure = Callable[[Build], float]


def build_all(root: Path) -> Build:
    return Build(
        build("--bench", "ours", "--release", root=root),
        build("--bench", "ours", root=root),
        build("--bin", "turtle-games", "--release", root=root),
    )


def time_window(desktop: Desktop, figure: Figure, side: Build) -> float:
    return in_window(desktop, side.release + figure.arguments(), figure).seconds


def time_png(scratch: Path, figure: Figure, side: Build) -> float:
    return to_png(side.release + figure.arguments(), figure, scratch / "figure.png").seconds


def time_frame(desktop: Desktop, figure: Figure, side: Build) -> float:
    return frame_cost(desktop, side.release + figure.arguments(), figure).seconds


def time_debug(desktop: Desktop, side: Build) -> float:
    return in_window(desktop, side.debug + PLAIN.arguments(), PLAIN).seconds


def time_listing(desktop: Desktop, listing: Path, side: Build) -> float:
    return in_window(desktop, [*side.program, "draw", str(listing)], PLAIN).seconds


def rows(desktop: Desktop, scratch: Path) -> Iterator[tuple[str, Measure]]:
    """Each row of the benchmark, with the function that times it once."""
    for figure in FIGURES:
        yield f"{figure.name}, window", partial(time_window, desktop, figure)
        yield f"{figure.name}, PNG", partial(time_png, scratch, figure)
    yield f"{CALLS:,} steps, calls alone", lambda side: calls_alone(side.release)
    for figure in BACKGROUNDS_OF_FRAMES:
        yield f"A frame on {figure.name}", partial(time_frame, desktop, figure)
    yield "In a debug build", partial(time_debug, desktop)
    listing = scratch / "figure.py"
    listing.write_text(PLAIN.listing())
    yield "As a listing", partial(time_listing, desktop, listing)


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
    print(f"| {name} | {before:.4g} ms | {after:.4g} ms | {after / before:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of the earlier commit")
    parser.add_argument("--only", default="", help="run the rows whose name has this in it")
    options = parser.parse_args()
    earlier = build_all(options.checkout)
    ours = build_all(ROOT)
    print("| Work | Earlier | This checkout | Ratio |\n| --- | --- | --- | --- |")
    with open_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        for name, measure in rows(desktop, Path(folder)):
            if options.only in name:
                report(name, measure, earlier, ours)


if __name__ == "__main__":
    main()
