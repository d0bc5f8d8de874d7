"""Stage 2: a head on the encoder, trained on what gets past stage 1."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tars_satellite.wake.verifier import JUDGED_STEPS, LAG_MS, STEP_MS, WINDOW_MS

from . import learning, stage1, windows
from .learning import EITHER, FIRE, STAY_QUIET, Course, Examples, Weights
from .scenes import END_MS, LENGTH_MS, Scenes
from .workshop import Random, Workshop

_WIDTH = 48
_STEPS = WINDOW_MS // STEP_MS
_CUT_SHORT = 0.1
_MINED = 0.6
_DROPOUT = 0.2


def generic(
    workshop: Workshop,
    first: Weights,
    phrase: Sequence[Scenes],
    lookalikes: Sequence[Scenes],
    others: Sequence[Scenes],
) -> list[Examples]:
    """Return the phrase, its lookalikes, and the other sounds that excite stage 1 most."""
    return [
        of_phrase(workshop, phrase),
        of_lookalikes(workshop, lookalikes),
        _mined(workshop, first, others),
    ]


def train(
    random: Random, kinds: Sequence[Examples], steps: int, start: Weights | None = None
) -> Weights:
    """Fit a head, afresh or from another, to the generic examples and any after them."""
    sample = kinds[2].inputs[:: 1 + len(kinds[2].inputs) // 500].astype(np.float32)
    centre, spread = sample.mean((0, 1)), sample.std((0, 1)) + 0.1

    def disturb(inputs: Any, seed: Any) -> Any:
        return learning.dropped((inputs - centre) / spread, _DROPOUT, seed)

    start = start and learning.rescaled(start, centre, spread)
    course = Course("Stage 2", _WIDTH, steps, disturb, 0.2, start)
    return learning.unscaled(learning.fit(random, course, kinds), centre, spread)


def of_phrase(workshop: Workshop, scenes: Sequence[Scenes]) -> Examples:
    """A window that ends before the phrase does must not fire."""
    random, count = workshop.random("phrase windows"), _count(scenes)
    after_ms = np.where(
        random.random(count) < _CUT_SHORT,
        random.integers(-350, -120, count),
        random.integers(LAG_MS - 40, LAG_MS + (JUDGED_STEPS - 1) * STEP_MS, count),
    )
    inputs = windows.encoded(
        workshop, "Encoding the phrase", scenes, np.arange(count), END_MS + after_ms
    )
    off_ms = np.abs(after_ms[:, None] - np.arange(_STEPS)[::-1] * STEP_MS - LAG_MS)
    labels = np.select([off_ms <= 50, off_ms <= 160], [FIRE, EITHER], STAY_QUIET)
    return Examples(inputs, _only_judged(labels), 26, 0.3)


def of_lookalikes(workshop: Workshop, scenes: Sequence[Scenes]) -> Examples:
    """No window that ends after one may fire."""
    count = _count(scenes)
    ends_ms = END_MS + workshop.random("lookalike windows").integers(0, 400, count)
    inputs = windows.encoded(
        workshop, "Encoding lookalikes", scenes, np.arange(count), ends_ms
    )
    return Examples(inputs, _only_judged(np.full((count, _STEPS), STAY_QUIET)), 20)


def _mined(workshop: Workshop, first: Weights, scenes: Sequence[Scenes]) -> Examples:
    scores = learning.scores(first, stage1.steps_of(scenes))
    times_ms = stage1.step_times_ms(scores.shape[1])
    scores = np.where(times_ms >= WINDOW_MS - 200, scores, 0)
    count = round(len(scores) * _MINED)
    rows = np.sort(np.argsort(-scores.max(1))[:count])
    waits_ms = workshop.random("mined windows").integers(80, 360, count)
    ends_ms = (times_ms[scores[rows].argmax(1)] + waits_ms).clip(WINDOW_MS, LENGTH_MS)
    inputs = windows.encoded(workshop, "Encoding hard negatives", scenes, rows, ends_ms)
    return Examples(inputs, _only_judged(np.full((count, _STEPS), STAY_QUIET)), 18, 2)


def _only_judged(labels: NDArray[np.int64]) -> NDArray[np.int8]:
    labels[:, :-JUDGED_STEPS] = EITHER
    return labels.astype(np.int8)


def _count(scenes: Sequence[Scenes]) -> int:
    return sum(len(batch.audio) for batch in scenes)
