"""Tests ask_letter with a capital, through a stand-in for the window. Nothing else is tested."""
from unittest import mock

import hangman


@mock.patch("hangman.window")
def test_letter(window):
    window.textinput.return_value = "A"
    assert hangman.ask_letter() == "a"
