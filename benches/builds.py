"""Times clean builds, each in a copy of the project with its downloads already made."""

import shutil
import subprocess
import time
from pathlib import Path

HANGMAN = ["--example", "hangman"]


def seconds_to_build(folder: Path, options: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(["cargo", "build", *options, "--quiet", "--jobs", "2"], cwd=folder, check=True)
    return time.perf_counter() - start


def make_student_project(folder: Path, logic: Path) -> None:
    subprocess.run(["cargo", "new", "--quiet", "--vcs", "none", folder], check=True)
    subprocess.run(["cargo", "add", "--quiet", "--path", logic], cwd=folder, check=True)
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=folder, check=True)


def report(root: Path, scratch: Path) -> None:
    copy = scratch / "turtle-games"
    shutil.copytree(root, copy, ignore=shutil.ignore_patterns("target", ".git"))
    print(f"| First build of the Hangman example | {seconds_to_build(copy, HANGMAN):.0f} s |")

    with open(copy / "examples/hangman.rs", "a") as example:
        example.write("const _: u8 = 0;\n")
    print(f"| Rebuild after editing it | {seconds_to_build(copy, HANGMAN):.1f} s |")

    student = scratch / "student"
    make_student_project(student, copy / "crates/logic")
    seconds = seconds_to_build(student, [])
    print(f"| First build of a project that uses only `logic` | {seconds:.1f} s |")
