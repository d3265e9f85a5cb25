"""Tests Round.forward and Round.clear with one good letter. Round.hint is left for later."""
import unittest

import hangman


class RoundTest(unittest.TestCase):
    def setUp(self):
        self.game = hangman.Round(["ab"])

    def test_forward(self):
        self.assertTrue(self.game.forward("a"))
        self.game.clear()
