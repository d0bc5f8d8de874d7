"""Stage 2: an encoder of the sounds of English, and a small head for each phrase."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
import onnxruntime

from ..protocol import MIC_RATE
from ..samples import Samples
from . import network

ENCODER = Path(__file__).with_name("models") / "encoder.onnx"
WINDOW_MS = 1600
WINDOW_SAMPLES = WINDOW_MS * MIC_RATE // 1000
STEP_MS = 40
JUDGED_STEPS = 8
LAG_MS = 120
"""A head answers about this long after the phrase, having heard that nothing follows."""


@dataclass(frozen=True)
class Finding:
    """How sure stage 2 is, and how long ago the phrase would have ended."""

    score: float
    ended_ms_ago: int


@cache
def session_of(model: Path) -> onnxruntime.InferenceSession:
    """Return a model, loaded to run on one core."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


def encode(window: Samples) -> NDArray[np.float32]:
    """Return the encoder's view of a window, a row for each step."""
    (frames,) = session_of(ENCODER).run(None, {"samples": window.astype(np.float32)})
    return np.asarray(frames)


class Verifier:
    """Judges whether some audio ends with its phrase."""

    def __init__(self, head: Path) -> None:
        with np.load(head) as arrays:
            self._weights = [array.astype(np.float32) for array in arrays.values()]
        self.check(np.zeros(WINDOW_SAMPLES, np.int16))

    def check(self, recent: Samples) -> Finding:
        """Judge the end of at least a window's worth of audio."""
        logits = network.logits(self._weights, encode(recent[-WINDOW_SAMPLES:]))
        newest_first = logits[::-1, 0][:JUDGED_STEPS]
        score = (1 + np.tanh(float(newest_first.max()) / 2)) / 2
        return Finding(float(score), int(newest_first.argmax()) * STEP_MS + LAG_MS)
