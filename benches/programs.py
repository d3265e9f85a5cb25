"""Builds the programs that the benchmarks run."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BuildFailed(Exception):
    """Cargo could not build a target. The message has cargo's own words."""


def build(kind: str, name: str, *options: str) -> list[str]:
    """The command that runs a cargo target, such as `build("--bench", "ours", "--release")`."""
    command = ["cargo", "build", "--message-format=json-render-diagnostics", kind, name, *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    for line in done.stdout.splitlines():
        message = json.loads(line)
        if message.get("executable") and message["target"]["name"] == name:
            return [message["executable"]]
    raise BuildFailed(f"{name} did not build:\n{done.stderr}")
