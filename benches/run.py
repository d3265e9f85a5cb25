#!/usr/bin/env python3
"""Races this turtle against CPython's and the turtle crate. Needs Linux, Xvfb, GNU time and Pillow."""
import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import builds
import chart
from figure import Figure
from measure import Desktop, Failure, to_png

ROOT = Path(__file__).resolve().parent.parent
PLAIN = Figure("100,000 steps, 1 px", 100_000)
COLOURED = Figure("100,000 steps, a colour each", 100_000, colours="many")
FIGURES = [
    Figure("Start to first picture", 0),
    Figure("10,000 steps at speed(0)", 10_000, mode="speed0"),
    PLAIN,
    Figure("100,000 steps, 5 px", 100_000, width=5),
    COLOURED,
    Figure("1,000,000 steps", 1_000_000),
]


class Result:
    """The median time and the peak memory of several runs, or why there are none."""
    wrong = []

    def __init__(self, program, run):
        self.seconds, self.why = None, "missing"
        try:
            runs = [run()] if program else []
            runs += [run() for seconds, _ in runs for _ in range(8 if seconds < 2 else 2 if seconds < 20 else 0)]
        except Failure as failure:
            runs, self.why = [], str(failure)
            Result.wrong += [] if self.why.startswith("over") else [program]
        if runs:
            self.seconds, self.megabytes = statistics.median(r[0] for r in runs), max(r[1] for r in runs)

    def time(self):
        if self.seconds is None:
            return self.why
        return f"{self.seconds * 1000:.3g} ms" if self.seconds < 0.9995 else f"{self.seconds:.3g} s"

    def __str__(self):
        return self.time() + (f", {self.megabytes:.0f} MB" if self.seconds else "")

    def beside(self, ours):
        return f"{self} ({self.seconds / ours.seconds:.3g}×)" if self.seconds and ours.seconds else str(self)


def build(*target, root=ROOT):
    """The command that runs a cargo target, or None if it doesn't build."""
    done = subprocess.run(["cargo", "build", "--message-format=json", *target], cwd=root,
                          capture_output=True, text=True)
    messages = map(json.loads, done.stdout.splitlines())
    built = [m["executable"] for m in messages if m.get("executable") and m["target"]["name"] == target[1]]
    return built[:1] or None


def find_peers():
    has_tk = subprocess.run([sys.executable, "-c", "import tkinter"], capture_output=True).returncode == 0
    peers = {"CPython": [sys.executable, ROOT / "benches/cpython.py"] if has_tk else None,
             "turtle crate": build("--bench", "turtle_crate", "--release", "--features", "turtle")}
    for name, why in (("CPython", "this Python has no tkinter"), ("turtle crate", "it did not build")):
        if not peers[name]:
            print(f"{name} is missing: {why}.", file=sys.stderr)
    return peers


def race(desktop, ours, peers, scratch):
    print("| Figure | Ours, window | Ours, PNG | CPython | `turtle` crate |\n" + "| --- " * 5 + "|")
    rows = {}
    for figure in FIGURES:
        def in_window(program):
            return Result(program, lambda: desktop.in_window(program + figure.arguments(), figure))

        row = rows[figure.name] = {side: in_window(program) for side, program in ({"ours": ours} | peers).items()}
        png = Result(ours, lambda: to_png(ours + figure.arguments(), figure, scratch / "figure.png"))
        others = " | ".join(row[side].beside(row["ours"]) for side in peers)
        print(f"| {figure.name} | {row['ours']} | {png} | {others} |", flush=True)
    return rows


def calls_a_second(ours, steps=5_000_000):
    rates = []
    for _ in range(9):
        seconds, strokes = subprocess.check_output([*ours, str(steps), "1", "one", "calls"]).split()
        assert int(strokes) == steps, "the scene lacks some of the steps"
        rates.append(steps / float(seconds))
    return statistics.median(rates)


def by_ourselves(desktop, ours, scratch):
    debug, draw = build("--bench", "ours"), build("--bin", "turtle-games", "--release")
    (scratch / "figure.py").write_text(PLAIN.listing())
    print("\n| Work | Ours |\n| --- | --- |")
    print(f"| Turtle calls alone | {calls_a_second(ours) / 1e6:.1f} million steps a second |")
    for name, steps in (("an empty screen", 0), ("100,000 marks", 100_000)):
        figure = replace(COLOURED, steps=steps, mode="frames")
        cost = Result(ours, lambda: desktop.frame_cost(ours + figure.arguments(), figure))
        print(f"| CPU time of a frame, on {name} | {cost.time()} |", flush=True)
    for name, command in (("in a debug build", debug + PLAIN.arguments()),
                          ("as a listing", draw + ["draw", scratch / "figure.py"])):
        print(f"| {PLAIN.name}, {name} | {Result(command, lambda: desktop.in_window(command, PLAIN))} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-peers", action="store_true", help="run only our side")
    parser.add_argument("--builds", action="store_true", help="also time clean builds")
    parser.add_argument("--chart", type=Path, help="write the times as an SVG chart")
    options = parser.parse_args()
    if not all(map(shutil.which, ("Xvfb", "time"))):
        sys.exit("Install Xvfb and GNU time first: Debian's packages xvfb and time.")
    peers = {"CPython": None, "turtle crate": None} if options.no_peers else find_peers()
    ours = build("--bench", "ours", "--release") or sys.exit("benches/ours.rs did not build.")
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(folder)
        try:
            rows = race(desktop, ours, peers, Path(folder))
            by_ourselves(desktop, ours, Path(folder))
        finally:
            desktop.server.terminate()
            desktop.server.wait()
        if options.builds:
            builds.report(ROOT, Path(folder))
    if options.chart:
        chart.write(options.chart, rows)
    sys.exit(f"{len(Result.wrong)} runs failed or drew the wrong picture." if Result.wrong else 0)


if __name__ == "__main__":
    main()
