"""Draws the benchmark's times as bars on a logarithmic scale."""

import math
from pathlib import Path

from measure import LIMIT_SECONDS
from result import Result

COLOURS = {"ours": "#1a7f4b", "CPython": "#3b6fb6", "turtle crate": "#c8641e"}
TICKS_IN_SECONDS = [0.01, 0.1, 1, 10, 100]

# In pixels.
WIDTH = 900
LEFT = 250
TOP = 40
TICK_TO_TICK = 115
BAR_HEIGHT = 17
ROW_HEIGHT = 4 * BAR_HEIGHT


def x_of(seconds: float) -> float:
    return LEFT + TICK_TO_TICK * max(0, math.log10(seconds / TICKS_IN_SECONDS[0]))


def text(x: float, y: int, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}">{words}</text>'


def bar(y: int, side: str, result: Result) -> str:
    label = f"{side}: {result.time()}"
    if result.seconds is None and not result.is_too_slow:
        return text(LEFT + 6, y + 12, label)
    end = x_of(result.seconds or LIMIT_SECONDS)
    size = f'width="{end - LEFT:.0f}" height="{BAR_HEIGHT - 2}"'
    shape = f'<rect x="{LEFT}" y="{y}" {size} fill="{COLOURS[side]}"/>'
    return shape + text(end + 6, y + 12, label)


def tick(seconds: float, bottom: int) -> str:
    line = f'<path d="M{x_of(seconds):.0f} 30V{bottom}" stroke="#ddd"/>'
    return line + text(x_of(seconds), 22, f"{seconds} s", "middle")


def write(path: Path, rows: dict[str, dict[str, Result]]) -> None:
    height = TOP + ROW_HEIGHT * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>',
    ]
    parts += [tick(seconds, height - 10) for seconds in TICKS_IN_SECONDS]
    for index, (name, results) in enumerate(rows.items()):
        top = TOP + index * ROW_HEIGHT
        parts.append(text(LEFT - 10, top + 29, name, "end"))
        for place, side in enumerate(COLOURS):
            parts.append(bar(top + place * BAR_HEIGHT, side, results[side]))
    path.write_text("\n".join([*parts, "</svg>\n"]))
