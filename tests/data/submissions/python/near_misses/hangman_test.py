"""Tests restart and save with one ordinary input each, and no bad ones."""
import io

from hangman import restart, save

restart([])
save(io.StringIO(), "Kit")
