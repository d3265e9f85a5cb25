"""Repeats a run, and words its time and memory for a table."""

import statistics
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Optional

from measure import Failure, Run, TooSlow


@dataclass(frozen=True)
class Result:
    """The median time and the peak memory of several runs, or why there are none."""

    seconds: Optional[float] = None
    megabytes: float = 0
    why_none: str = "missing"
    is_too_slow: bool = False
    is_wrong: bool = False

    def time(self) -> str:
        if self.seconds is None:
            return self.why_none
        # From here on, three digits of milliseconds would round up to 1000.
        if self.seconds >= 0.9995:
            return f"{self.seconds:.3g} s"
        return f"{self.seconds * 1000:.3g} ms"

    def __str__(self) -> str:
        if self.seconds is None:
            return self.why_none
        return f"{self.time()}, {self.megabytes:.0f} MB"

    def beside(self, ours: "Result") -> str:
        """The same, with its time as a multiple of ours."""
        if self.seconds is None or ours.seconds is None:
            return str(self)
        return f"{self} ({self.seconds / ours.seconds:.3g}×)"


def runs_wanted(seconds_each: float) -> int:
    if seconds_each < 2:
        return 9
    return 3 if seconds_each < 20 else 1


def repeat(run_once: Callable[[], Run]) -> Result:
    try:
        runs = [run_once()]
        while len(runs) < runs_wanted(runs[0].seconds):
            runs.append(run_once())
    except TooSlow as failure:
        return Result(why_none=str(failure), is_too_slow=True)
    except Failure as failure:
        return Result(why_none=str(failure), is_wrong=True)
    seconds = statistics.median(run.seconds for run in runs)
    return Result(seconds, max(run.megabytes for run in runs))


def exit_if_wrong(results: Iterable[Result]) -> None:
    wrong = sum(result.is_wrong for result in results)
    if wrong:
        sys.exit(f"{wrong} runs failed or drew the wrong picture.")
