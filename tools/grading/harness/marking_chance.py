"""Takes the chance out of the `random` module, so that a spin of the wheel is known."""

from __future__ import annotations

import random

from marking_notes import here, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def fix(share: float, wanted: int | None) -> None:
    """Make each random number this share of the way up its range, or `wanted` if that is in it."""

    def fraction() -> float:
        note("chance", here())
        return share

    def below(count: int) -> int:
        return int(fraction() * count)

    def randrange(*limits: Any) -> int:
        choices = range(*limits)
        usual = choices[below(len(choices))]
        return wanted if wanted is not None and wanted in choices else usual

    # The module's other functions are methods of this one generator, and are built on these.
    generator = vars(vars(random)["_inst"])
    generator.update(random=fraction, _randbelow=below, randrange=randrange)
    vars(random).update(random=fraction, randrange=randrange)
