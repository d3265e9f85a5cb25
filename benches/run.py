#!/usr/bin/env python3
"""Times this turtle beside CPython's and the turtle crate. It needs Xvfb, GNU time and Pillow."""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from desktop import Desktop, open_desktop
from figure import BACKGROUNDS_OF_FRAMES, FIGURES, PLAIN, Figure
from measure import CALLS, calls_alone, frame_cost, in_window, to_png
from programs import ROOT, BuildFailed, build
from result import Result, exit_if_wrong, repeat

PEERS = ["CPython", "turtle crate"]
PNG = "ours, PNG"

# By the name of a side: the command that runs it, and what it measured on one figure.
Commands = dict[str, list[str]]
Row = dict[str, Result]


def find_peers() -> Commands:
    peers = {}
    if subprocess.run([sys.executable, "-c", "import tkinter"], capture_output=True).returncode:
        print("CPython is missing: this Python has no tkinter.", file=sys.stderr)
    else:
        peers["CPython"] = [sys.executable, str(ROOT / "benches/cpython.py")]
    try:
        peers["turtle crate"] = build("--bench", "turtle_crate", "--release", "--features=turtle")
    except BuildFailed as failure:
        print(f"The turtle crate is missing: {failure}", file=sys.stderr)
    return peers


def measure_row(desktop: Desktop, sides: Commands, figure: Figure, scratch: Path) -> Row:
    row = {missing: Result() for missing in PEERS if missing not in sides}
    for side, program in sides.items():
        row[side] = repeat(partial(in_window, desktop, program + figure.arguments(), figure))
    command = sides["ours"] + figure.arguments()
    row[PNG] = repeat(partial(to_png, command, figure, scratch / "figure.png"))
    return row


def report_figures(desktop: Desktop, sides: Commands, scratch: Path) -> list[Result]:
    print("| Figure | Ours, window | Ours, PNG | CPython | `turtle` crate |")
    print("| --- | --- | --- | --- | --- |")
    results: list[Result] = []
    for figure in FIGURES:
        row = measure_row(desktop, sides, figure, scratch)
        peers = " | ".join(row[peer].beside(row["ours"]) for peer in PEERS)
        print(f"| {figure.name} | {row['ours']} | {row[PNG]} | {peers} |", flush=True)
        results += row.values()
    return results


def report_calls(ours: list[str]) -> None:
    seconds = statistics.median(calls_alone(ours) for _ in range(9))
    print(f"| Turtle calls alone | {CALLS / seconds / 1e6:.1f} million steps a second |")


def report_frames(desktop: Desktop, ours: list[str]) -> list[Result]:
    results = []
    for figure in BACKGROUNDS_OF_FRAMES:
        result = repeat(partial(frame_cost, desktop, ours + figure.arguments(), figure))
        print(f"| CPU time of a frame, on {figure.name} | {result.time()} |", flush=True)
        results.append(result)
    return results


def report_other_ways(desktop: Desktop, scratch: Path) -> list[Result]:
    listing = scratch / "figure.py"
    listing.write_text(PLAIN.listing())
    ways = {
        "in a debug build": build("--bench", "ours") + PLAIN.arguments(),
        "as a listing": [*build("--bin", "turtle-games", "--release"), "draw", str(listing)],
    }
    results = []
    for way, command in ways.items():
        result = repeat(partial(in_window, desktop, command, PLAIN))
        print(f"| {PLAIN.name}, {way} | {result} |", flush=True)
        results.append(result)
    return results


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-peers", action="store_true", help="run only our side")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    if not (shutil.which("Xvfb") and shutil.which("time")):
        sys.exit("Install Xvfb and GNU time first: Debian's packages xvfb and time.")
    ours = build("--bench", "ours", "--release")
    sides = {"ours": ours} | ({} if options.no_peers else find_peers())
    with open_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        results = report_figures(desktop, sides, scratch)
        print("\n| Work | Ours |\n| --- | --- |")
        report_calls(ours)
        results += report_frames(desktop, ours)
        results += report_other_ways(desktop, scratch)
    exit_if_wrong(results)


if __name__ == "__main__":
    main()
