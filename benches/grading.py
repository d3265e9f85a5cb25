#!/usr/bin/env python3
"""Times `turtle-games grade` on a class that is made of copies of some submissions."""

import argparse
import itertools
import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from programs import build


def make_class(samples: list[Path], size: int, folder: Path) -> list[str]:
    chosen = zip(range(size), itertools.cycle(samples))
    return [str(shutil.copytree(sample, folder / str(number))) for number, sample in chosen]


def seconds_to_grade(command: list[str], paths: list[str]) -> float:
    start = time.perf_counter()
    done = subprocess.run([*command, *paths], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if len(json.loads(done.stdout)) != len(paths):
        raise SystemExit("Some submissions were not graded.")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+", help="folders, each one submission")
    parser.add_argument("--played", type=int, nargs="*", default=[20, 200], help="class sizes")
    options = parser.parse_args()
    grade = [*build("--bin", "turtle-games", "--release"), "grade", "--format", "json"]
    rows = [(size, "Reading the code", grade) for size in (200, 2000)]
    rows += [(size, "With `--play`", [*grade, "--play"]) for size in options.played]
    print("| Work | Submissions | Time |\n| --- | --- | --- |")
    for size, work, command in rows:
        with tempfile.TemporaryDirectory() as folder:
            seconds = seconds_to_grade(command, make_class(options.samples, size, Path(folder)))
        print(f"| {work} | {size:,} | {seconds:.3g} s |", flush=True)


if __name__ == "__main__":
    main()
