"""The sounds that the satellite makes by itself."""

from importlib.resources import files
import wave

import numpy as np
import soxr

from .samples import Samples, from_bytes


def wake_cue(rate: int) -> Samples:
    """A short, soft, high tone, which neither hides speech nor passes for it."""
    time_s = np.arange(int(0.09 * rate)) / rate
    tone = np.sin(2 * np.pi * 1320 * time_s) * np.hanning(len(time_s))
    return np.asarray(tone * 2500, np.int16)


def away_line(rate: int) -> Samples:
    """The recording that says Home Assistant cannot be reached."""
    recording = files(__package__) / "sounds" / "away.wav"
    with recording.open("rb") as file, wave.open(file) as wav:
        samples = from_bytes(wav.readframes(wav.getnframes()))
        return np.asarray(soxr.resample(samples, wav.getframerate(), rate))
