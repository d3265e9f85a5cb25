"""The `turtle` module that a program gets under `turtle-games run`.

These files are built into the Rust program, which hands them to Python as it starts.
They import little, so that Python starts quickly and a student's `queue.py` can't get in the way.
"""
