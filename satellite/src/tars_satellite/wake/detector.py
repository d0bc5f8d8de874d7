"""Running pairs on a stream of audio."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pymicro_wakeword import MicroWakeWordFeatures

from ..protocol import MIC_BYTES_PER_MS, MIC_RATE, Sensitivity, Verdict
from ..samples import Samples, from_bytes
from .pair import Pair
from .verifier import WINDOW_SAMPLES

RECENT_MS = 3000
FRAME_MS = 32
FRAME_BYTES = FRAME_MS * MIC_BYTES_PER_MS

_ODDS = {Sensitivity.LOW: 4.0, Sensitivity.MEDIUM: 1.0, Sensitivity.HIGH: 1 / 4}
_NEAR_MISS = 0.5
_CLOSE_SCORE = 0.3
_FIRST_CHECK_MS = 96
_RECHECK_MS = 128
_EPISODE_GAP_MS = 224
_SAME_WAKE_MS = 1000
# Until the features have found the noise floor, stage 1 fires at nothing.
_SETTLING_MS = 700
# The bundled models fire 40 to 150 ms after their word.
_ONE_STAGE_LAG_MS = 96
# What TARS plays is judged by a far lower bar than what the microphone hears.
_OWN_VOICE_SCORE = 0.1
_OWN_VOICE_HOP_MS = 256
_LONGEST_ECHO_MS = 1024


@dataclass(frozen=True)
class Attempt:
    """Something that sounded like a phrase."""

    phrase: str
    verdict: Verdict
    stage1: float
    stage2: float | None = None
    ended_ms_ago: int = 0

    @property
    def is_close(self) -> bool:
        """Whether it was rejected, though talk hardly ever scores as well."""
        return self.verdict is Verdict.REJECTED and (self.stage2 or 0) >= _CLOSE_SCORE

    def aged(self, by_ms: int) -> Self:
        """Return it as it is some time later."""
        return replace(self, ended_ms_ago=self.ended_ms_ago + by_ms)


class Recent:
    """The last three seconds of a stream."""

    def __init__(self) -> None:
        self._pcm = bytearray(RECENT_MS * MIC_BYTES_PER_MS)

    def add(self, pcm: bytes) -> None:
        """Append audio, forgetting as much."""
        self._pcm += pcm
        del self._pcm[: len(pcm)]

    def samples(self) -> Samples:
        """Return a copy."""
        return from_bytes(bytes(self._pcm))


class Spotter:
    """One phrase. Stage 1 runs on every frame, and stage 2 only while stage 1 is excited."""

    def __init__(
        self, pair: Pair, sensitivity: Sensitivity = Sensitivity.MEDIUM
    ) -> None:
        self.pair = pair
        self.score = 0.0
        self._cutoff = _shifted(pair.cutoff, _ODDS[sensitivity])
        self._threshold = _shifted(pair.threshold, _ODDS[sensitivity])
        self._now_ms = self._over_at_ms = 0
        self._deaf_until_ms = _SETTLING_MS
        self._check_at_ms: int | None = None
        self._episode: Attempt | None = None

    def take(
        self, features: Sequence[NDArray[np.float64]], recent: Recent
    ) -> Attempt | None:
        """Take a frame's features; return an attempt once its fate is known."""
        self._now_ms += FRAME_MS
        self.score = self._stage1(features)
        if self._now_ms < self._deaf_until_ms:
            return None
        if self.score > self._cutoff * _NEAR_MISS:
            self._excite()
        if not (attempt := self._episode):
            return None
        if attempt.stage2 is not None:
            attempt = self._episode = attempt.aged(FRAME_MS)
        if self._check_at_ms is not None and self._now_ms >= self._check_at_ms:
            attempt = self._episode = self._checked(attempt, recent)
        if attempt.verdict is Verdict.ACCEPTED:
            self._deaf_until_ms = self._now_ms + _SAME_WAKE_MS
        elif self._now_ms < self._over_at_ms:
            return None
        self._episode = self._check_at_ms = None
        return attempt

    def resume(self) -> None:
        """Forget what was going on when it last got a frame."""
        self._episode = self._check_at_ms = None
        self._deaf_until_ms = 0

    def was_in(self, played: Samples) -> bool:
        """Whether the phrase is near the end of what went to the speaker."""
        if not self.pair.stage2:
            features = MicroWakeWordFeatures().process_streaming(played.tobytes())
            return self._stage1(list(features)) > _OWN_VOICE_SCORE
        ends = range(0, _LONGEST_ECHO_MS, _OWN_VOICE_HOP_MS)
        windows = (played[: len(played) - ago_ms * MIC_RATE // 1000] for ago_ms in ends)
        return any(
            self.pair.stage2.check(window).score > _OWN_VOICE_SCORE
            for window in windows
            if window[-WINDOW_SAMPLES:].any()
        )

    def _stage1(self, features: Sequence[NDArray[np.float64]]) -> float:
        scores = (
            self.pair.stage1.process_streaming_prob(one) or 0.0 for one in features
        )
        return max(scores, default=0.0)

    def _excite(self) -> None:
        attempt = self._episode or Attempt(self.pair.phrase, Verdict.NEAR_MISS, 0)
        self._episode = replace(attempt, stage1=max(attempt.stage1, self.score))
        self._over_at_ms = self._now_ms + _EPISODE_GAP_MS
        if self.score > self._cutoff and self._check_at_ms is None:
            self._check_at_ms = self._now_ms + (
                _FIRST_CHECK_MS if self.pair.stage2 else 0
            )

    def _checked(self, attempt: Attempt, recent: Recent) -> Attempt:
        if not self.pair.stage2:
            return replace(
                attempt, verdict=Verdict.ACCEPTED, ended_ms_ago=_ONE_STAGE_LAG_MS
            )
        self._check_at_ms = self._now_ms + _RECHECK_MS
        found = self.pair.stage2.check(recent.samples())
        # The stages err on different sounds, so stage 1's doubt counts against a wake.
        score = _shifted(found.score, attempt.stage1)
        if score < (attempt.stage2 or 0):
            return attempt
        return replace(
            attempt,
            verdict=Verdict.ACCEPTED if score > self._threshold else Verdict.REJECTED,
            stage2=score,
            ended_ms_ago=found.ended_ms_ago,
        )


class Detector:
    """The microphone's features and recent audio, which every spotter shares."""

    def __init__(self) -> None:
        self.recent = Recent()
        self._features = MicroWakeWordFeatures()

    def hear(
        self, frame: bytes, spotters: Sequence[Spotter]
    ) -> list[tuple[Spotter, Attempt]]:
        """Give a frame to some spotters, and return the attempts that it settles."""
        self.recent.add(frame)
        features = list(self._features.process_streaming(frame))
        return [
            (one, found)
            for one in spotters
            if (found := one.take(features, self.recent))
        ]


def scan(spotter: Spotter, samples: Samples) -> Iterator[tuple[float, Attempt]]:
    """Yield the attempts in a recording, each with its time in seconds."""
    detector, second = Detector(), bytes(1000 * MIC_BYTES_PER_MS)
    pcm = second + samples.tobytes() + second
    for end in range(FRAME_BYTES, len(pcm), FRAME_BYTES):
        for _, attempt in detector.hear(pcm[end - FRAME_BYTES : end], [spotter]):
            at_ms = (end - len(second)) / MIC_BYTES_PER_MS - attempt.ended_ms_ago
            yield max(0, at_ms / 1000), attempt


def _shifted(score: float, odds: float) -> float:
    return score * odds / (score * odds + 1 - score)
