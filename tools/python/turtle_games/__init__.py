"""The `turtle` module that a program gets under `turtle-games run`.

These files are built into the Rust program, which hands them to Python as it starts.
They import little, so that Python starts quickly and a student's `queue.py` can't get in the way.
That is why each sets TYPE_CHECKING itself: a type checker takes that name to be true, and it saves
importing typing.
"""
