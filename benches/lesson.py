"""Measures the page that steps through a drawing: its size, and how smoothly it scrubs.

usage: python3 benches/lesson.py TURTLE_GAMES
It needs chromium. The page is scrubbed from end to end and back, in 300 moves of one frame each.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

START = "from turtle import *\ntracer(0)\n"
# Each takes 100,000 steps, of one call each.
PROGRAMS = {
    "Strokes and turns": "for _ in range(50_000):\n    fd(100)\n    lt(121.3)",
    "A colour for each stroke": "for i in range(33_333):\n"
    "    pencolor(i % 251 / 251, i % 97 / 97, 0.5)\n    fd(100)\n    lt(121.3)",
    "Only strokes": "from math import *\nfor i in range(100_000):\n"
    "    goto(i / 350 * cos(i / 50), i / 350 * sin(i / 50))",
}
SCRUB = """<script>(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await frame(); await frame();
  const loaded = performance.now();
  const bar = document.getElementById("scrubber");
  const times = [];
  for (let move = 1; move <= 300; move++) {
    const start = performance.now();
    bar.value = bar.max * Math.abs(1 - move / 150);
    bar.dispatchEvent(new Event("input"));
    await frame();
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  console.log("TIMES", ...[loaded, times[150], times[284]].map(Math.round));
})()</script>"""
FLAGS = (
    "--headless --disable-gpu --enable-logging=stderr --window-size=1920,1080 --no-first-run "
    "--disable-background-networking --disable-component-update --disable-sync"
)


def scrub(page: Path) -> list[str]:
    """Give the milliseconds to open a page, and the median and 95th percentile of a move."""
    page.write_text(page.read_text() + SCRUB)
    command = ["chromium", *FLAGS.split(), f"--user-data-dir={page.parent / 'profile'}"]
    # Chromium won't start its sandbox as root.
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    with subprocess.Popen([*command, page.as_uri()], stderr=subprocess.PIPE, text=True) as browser:
        for line in browser.stderr or []:
            if found := re.search(r"TIMES (\d+) (\d+) (\d+)", line):
                browser.terminate()
                return list(found.groups())
    raise SystemExit("chromium ended before it had scrubbed the page")


def main() -> None:
    print("| Drawing | Size | Opens in | A move, median | 95th percentile |")
    for name, code in PROGRAMS.items():
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            program = Path(folder, "drawing.py")
            page = program.with_suffix(".html")
            program.write_text(START + code)
            subprocess.run([sys.argv[1], "run", program, "--save", page], check=True)
            size = page.stat().st_size / 1e6
            print(f"| {name} | {size:.1f} MB | {' ms | '.join(scrub(page))} ms |", flush=True)


if __name__ == "__main__":
    main()
