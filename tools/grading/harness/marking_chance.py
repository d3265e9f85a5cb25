"""Takes the chance out of the `random` module, so that a spin of the wheel is known."""

from __future__ import annotations

import random

from marking_notes import here, note


def fix(share: float) -> None:
    """Make each random number this share of the way up its range."""

    def fraction() -> float:
        note("chance", here())
        return share

    def below(count: int) -> int:
        return int(fraction() * count)

    # The module's other functions are methods of this one generator, and are built on these two.
    generator = vars(random)["_inst"]
    generator.random = fraction
    generator._randbelow = below
    vars(random)["random"] = fraction
