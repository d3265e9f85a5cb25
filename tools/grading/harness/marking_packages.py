"""Looks for installed packages only when one is imported.

Python usually does that as it starts, which can take as long as a whole game.
"""

from __future__ import annotations

import site
import sys
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class LastResort:
    """The finder that Python asks when no other has found a module."""

    has_added_packages = False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if self.has_added_packages:
            return None
        self.has_added_packages = True
        site.main()
        return PathFinder.find_spec(name, path)


def install() -> None:
    """Add the finder, and the names `exit` and `quit`, which `site` would have added."""
    site.setquit()
    sys.meta_path.append(LastResort())
