"""Choosing both stages' thresholds, on the validation split alone."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from . import learning, stage1, trial
from .learning import Weights
from .scenes import Scenes, features_of
from .trial import Exam

FIRINGS_PER_HOUR = 900
_CUTOFFS = (0.04, 0.06, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5)
_LOOKALIKES_LET_THROUGH = 0.01
_MISSED = 0.01
_MARGIN = 0.3
_HIGHEST_FOR_LOOKALIKES = 0.9


def cutoff(weights: Weights, exam: Exam) -> float:
    """Return the most eager cutoff at which constant talk wakes stage 2 rarely enough."""
    streams = (Scenes(one[None], features_of(one)[None]) for one in exam.streams())
    scores = np.concatenate(
        [learning.scores(weights, stage1.steps_of([s]))[0] for s in streams]
    )
    hours = len(scores) * stage1.STEP_MS / 3_600_000
    for value in _CUTOFFS:
        gaps = np.diff(np.flatnonzero(scores > value), prepend=-1000)
        if np.sum(gaps * stage1.STEP_MS > 300) <= FIRINGS_PER_HOUR * hours:
            break
    return value


def threshold(path: Path, exam: Exam, false_per_hour: float) -> float:
    """Return the lowest threshold that is clear of false wakes and most lookalikes.

    Real voices score lower than synthetic ones, so nothing is gained by going higher.
    Lookalikes alone never push it far, since a few of them are all but the phrase itself.
    """
    streams = trial.attempts(
        path, "Checking speech and music", exam.streams(), batch=1, threshold=1
    )
    scores = sorted(
        (one.stage2 or 0 for stream in streams for one in stream), reverse=True
    )
    false_wake = next(iter(scores[int(false_per_hour * exam.hours) :]), 0)
    clear = float(expit(logit(false_wake) + _MARGIN))
    # A phrase that may fire falsely now and then may fire at its lookalikes too.
    if false_per_hour:
        return round(min(max(clear, 0.5), 0.999), 3)
    lookalikes = _best(path, "Checking lookalikes", exam.lookalikes)
    phrase = _best(path, "Checking the phrase", exam.quiet)
    against_lookalikes = min(
        float(np.quantile(lookalikes, 1 - _LOOKALIKES_LET_THROUGH)),
        float(np.quantile(phrase, _MISSED)),
        _HIGHEST_FOR_LOOKALIKES,
    )
    return round(min(max(clear, against_lookalikes, 0.5), 0.999), 3)


def _best(path: Path, title: str, scenes: Sequence[Scenes]) -> list[float]:
    found = trial.attempts(path, title, trial.clips_in(scenes), threshold=1)
    return [max((one.stage2 or 0 for one in clip), default=0) for clip in found]
