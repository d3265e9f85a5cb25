"""Draws the benchmark's times as bars on a logarithmic scale."""
import math

from measure import LIMIT_SECONDS

COLOURS = {"ours": "#1a7f4b", "CPython": "#3b6fb6", "turtle crate": "#c8641e"}
LEFT, DECADE, BAR, WIDTH = 250, 115, 17, 900


def x_of(seconds):
    return LEFT + DECADE * max(0, math.log10(seconds / 0.01))


def text(x, y, words, anchor="start"):
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}">{words}</text>'


def bar(y, side, result):
    if result.seconds is None and not str(result).startswith("over"):
        return text(LEFT + 6, y + 12, f"{side}: {result}")
    end = x_of(result.seconds or LIMIT_SECONDS)
    shape = f'<rect x="{LEFT}" y="{y}" width="{end - LEFT:.0f}" height="{BAR - 2}" fill="{COLOURS[side]}"/>'
    return shape + text(end + 6, y + 12, f"{side}: {result.time()}")


def write(path, rows):
    parts, y = [], 40
    for name, results in rows.items():
        parts.append(text(LEFT - 10, y + 29, name, "end"))
        parts += [bar(y + place * BAR, side, results[side]) for place, side in enumerate(COLOURS)]
        y += 4 * BAR
    for seconds in (0.01, 0.1, 1, 10, 100):
        parts.insert(0, f'<path d="M{x_of(seconds):.0f} 30V{y - 10}" stroke="#ddd"/>')
        parts.append(text(x_of(seconds), 22, f"{seconds} s", "middle"))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y}" font-family="sans-serif" font-size="13">'
    path.write_text("\n".join([head, f'<rect width="{WIDTH}" height="{y}" fill="#fff"/>', *parts, "</svg>\n"]))
