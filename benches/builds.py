"""Times clean builds, each in a copy of the project with its downloads already made."""
import shutil
import subprocess
import time


def cargo_seconds(folder, *arguments):
    start = time.perf_counter()
    subprocess.run(["cargo", *arguments, "--quiet", "--jobs", "2"], cwd=folder, check=True)
    return time.perf_counter() - start


def report(root, scratch):
    copy, student = scratch / "turtle-games", scratch / "student"
    shutil.copytree(root, copy, ignore=shutil.ignore_patterns("target", ".git"))
    print(f"| First build of the Hangman example | {cargo_seconds(copy, 'build', '--example', 'hangman'):.0f} s |")
    with open(copy / "examples/hangman.rs", "a") as example:
        example.write("const _: u8 = 0;\n")
    print(f"| Rebuild after editing it | {cargo_seconds(copy, 'build', '--example', 'hangman'):.1f} s |")
    subprocess.run(["cargo", "new", "--quiet", "--vcs", "none", student], check=True)
    subprocess.run(["cargo", "add", "--quiet", "--path", copy / "crates/logic"], cwd=student, check=True)
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=student, check=True)
    print(f"| First build of a project that uses only `logic` | {cargo_seconds(student, 'build'):.1f} s |")
