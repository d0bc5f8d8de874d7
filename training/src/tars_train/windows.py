"""Cutting stage 2's windows out of scenes, and encoding them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples
from tars_satellite.wake.verifier import WINDOW_SAMPLES, encode

from .scenes import Scenes
from .workshop import Random, Workshop


def encoded(
    workshop: Workshop,
    title: str,
    scenes: Sequence[Scenes],
    rows: NDArray[np.int64],
    ends_ms: NDArray[np.int64],
) -> NDArray[np.float16]:
    """Encode the windows that end at given times in given scenes, counted in rising order."""
    jobs, first = [], 0
    for batch in scenes:
        own = (rows >= first) & (rows < first + len(batch.audio))
        if own.any():
            jobs.append((batch.audio, rows[own] - first, ends_ms[own]))
        first += len(batch.audio)
    return np.concatenate(workshop.share_out(title, _encode, jobs))


def _encode(
    _: Random, audio: Samples, rows: NDArray[np.int64], ends_ms: NDArray[np.int64]
) -> NDArray[np.float16]:
    windows = (
        audio[row, : end * MIC_RATE // 1000]
        for row, end in zip(rows, ends_ms, strict=True)
    )
    return np.stack([encode(window[-WINDOW_SAMPLES:]) for window in windows]).astype(
        np.float16
    )
