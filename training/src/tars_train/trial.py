"""Running a pair end to end through the satellite's own detector."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import joblib
import numpy as np

from tars_satellite.protocol import MIC_RATE, Verdict
from tars_satellite.samples import Samples
from tars_satellite.wake.detector import Attempt, Spotter, scan
from tars_satellite.wake.pair import Pair

from .material import Material
from .scenes import Scenes
from .workshop import in_parallel

_BATCH = 50
_STREAM_S = 300


@dataclass(frozen=True)
class Exam:
    """Sounds from one side of the split."""

    quiet: Sequence[Scenes]
    noisy: Sequence[Scenes]
    lookalikes: Sequence[Scenes]
    material: Material

    @property
    def hours(self) -> float:
        """How much speech and music there is."""
        return self.material.speech.hours + self.material.music.hours

    def streams(self) -> list[Samples]:
        """Return the speech and music, in long stretches."""
        sounds = (self.material.speech.samples, self.material.music.samples)
        size = _STREAM_S * MIC_RATE
        return [
            one[start : start + size]
            for one in sounds
            for start in range(0, len(one), size)
        ]


@dataclass(frozen=True)
class Marks:
    """The first three are shares of the clips that woke it."""

    quiet: float
    noisy: float
    lookalikes: float
    false_wakes: int
    hours: float


def sit(path: Path, exam: Exam) -> Marks:
    """Mark a pair."""
    shares = (
        share_woken(path, title, clips_in(scenes))
        for title, scenes in (
            ("Quiet", exam.quiet),
            ("Noisy", exam.noisy),
            ("Lookalikes", exam.lookalikes),
        )
    )
    found = attempts(path, "Speech and music", exam.streams(), batch=1)
    false_wakes = sum(one.verdict is Verdict.ACCEPTED for clip in found for one in clip)
    return Marks(next(shares), next(shares), next(shares), false_wakes, exam.hours)


def clips_in(scenes: Iterable[Scenes]) -> list[Samples]:
    """Return scenes as separate clips."""
    return [clip for batch in scenes for clip in batch.audio]


def share_woken(path: Path, title: str, clips: Sequence[Samples]) -> float:
    """Return the share of clips in which a pair wakes."""
    found = attempts(path, title, clips)
    return float(
        np.mean([any(a.verdict is Verdict.ACCEPTED for a in clip) for clip in found])
    )


def attempts(
    path: Path,
    title: str,
    clips: Sequence[Samples],
    *,
    batch: int = _BATCH,
    threshold: float | None = None,
) -> list[list[Attempt]]:
    """Return each clip's attempts, with stage 2's threshold replaced if one is given."""
    calls = [
        joblib.delayed(_scan)(path, clips[start : start + batch], threshold)
        for start in range(0, len(clips), batch)
    ]
    return [found for part in in_parallel(title, calls) for found in part]


def _scan(
    path: Path, clips: Sequence[Samples], threshold: float | None
) -> list[list[Attempt]]:
    pair = Pair.load(path)
    pair = replace(pair, threshold=threshold or pair.threshold)
    return [[attempt for _, attempt in scan(Spotter(pair), clip)] for clip in clips]
