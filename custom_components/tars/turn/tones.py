"""The chime before a notice, and the bell of timers and alarms."""

from collections.abc import Sequence

import numpy as np

from ..providers.base import Audio

_RATE = 16_000
_PEAK = 14_000


def _struck(pitches_hz: Sequence[float], apart_s: float, fade_s: float) -> Audio:
    time_s = np.arange(int((len(pitches_hz) * apart_s + 3 * fade_s) * _RATE)) / _RATE
    wave = np.zeros(len(time_s))
    for number, pitch_hz in enumerate(pitches_hz):
        since_s = (time_s - number * apart_s).clip(0)
        wave += np.sin(2 * np.pi * pitch_hz * since_s) * np.exp(-since_s / fade_s)
    return Audio(_RATE, (wave * _PEAK / np.abs(wave).max()).astype("<i2").tobytes())


CHIME = _struck((784, 1047), 0.15, 0.12)
BELL = _struck((1047, 1319, 1568) * 2, 0.2, 0.1)
