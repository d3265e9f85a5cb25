import csv
import json
from pathlib import Path

HERE = Path(__file__).parent
WORDS = HERE / "wordlist.txt"


def words():
    """Every word. The caller handles errors."""
    return WORDS.read_text().split()


def scores():
    """The table of scores."""
    with (HERE / "scores.txt").open() as file:
        return list(csv.reader(file, delimiter=" "))


def settings():
    """The colours."""
    try:
        return json.load(open("settings.json"))
    except (OSError, ValueError):
        return {}
