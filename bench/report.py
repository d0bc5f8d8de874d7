"""Printing figures, and holding them against their targets."""

from collections.abc import Mapping, Sequence

import numpy as np


def median(values: Sequence[float]) -> float:
    """Return the middle value."""
    return float(np.median(values))


def p95(values: Sequence[float]) -> float:
    """Return the value that one in twenty exceeds."""
    return float(np.percentile(values, 95, method="higher"))


class Report:
    """What a benchmark found."""

    def __init__(self) -> None:
        self._verdicts: list[tuple[bool, str]] = []

    def times(self, title: str, rows: Mapping[str, Sequence[float]]) -> None:
        """Print the median and p95 of some milliseconds."""
        print(f"\n{title}\n{'':<44}{'median':>8}{'p95':>8}{'turns':>7}")
        for name, values in rows.items():
            figures = f"{median(values):>8.0f}{p95(values):>8.0f}{len(values):>7}"
            print(f"  {name:<42}{figures}", flush=True)

    def at_most(self, what: str, value: float, limit: float, unit: str = " ms") -> None:
        """Hold a figure against a ceiling."""
        text = f"{what}: {value:.4g}{unit}, target at most {limit:g}{unit}"
        self._verdicts.append((value <= limit, text))

    def at_least(
        self, what: str, value: float, limit: float, unit: str = " ms"
    ) -> None:
        """Hold a figure against a floor."""
        text = f"{what}: {value:.4g}{unit}, target at least {limit:g}{unit}"
        self._verdicts.append((value >= limit, text))

    def finish(self) -> int:
        """Print the verdicts, and return the exit status."""
        print()
        for is_met, text in self._verdicts:
            print(f"{'met ' if is_met else 'MISS'}  {text}")
        return int(not all(is_met for is_met, _ in self._verdicts))
