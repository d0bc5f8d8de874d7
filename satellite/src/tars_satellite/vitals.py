"""Measuring the microphone and the computer."""

from dataclasses import replace
import math
from pathlib import Path
import time

import numpy as np
import psutil

from .protocol import SILENCE_DB, Vitals
from .samples import Samples

# Reading the temperatures takes several milliseconds.
_KEPT_S = 10


class Gauges:
    """The level is fresh every time, and the rest every few seconds."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._last: tuple[float, Vitals] | None = None
        psutil.cpu_percent()  # It measures from one call to the next.

    def read(self, heard: Samples | None) -> Vitals:
        """Return the figures, given recent audio unless the microphone is muted."""
        if not self._last or time.monotonic() - self._last[0] > _KEPT_S:
            self._last = time.monotonic(), self._of_computer()
        return replace(
            self._last[1], level_db=None if heard is None else _peak_db(heard)
        )

    def _of_computer(self) -> Vitals:
        sensors = psutil.sensors_temperatures().values()
        hottest = max((one.current for own in sensors for one in own), default=None)
        return Vitals(
            None,
            round(psutil.cpu_percent()),
            round(psutil.virtual_memory().percent),
            None if hottest is None else round(hottest),
            psutil.disk_usage(str(self._folder)).free // 1_000_000,
        )


def _peak_db(samples: Samples) -> int:
    peak = max(int(np.max(samples)), -int(np.min(samples)))
    return max(SILENCE_DB, round(20 * math.log10(max(peak, 1) / 32768)))
