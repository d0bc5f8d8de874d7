"""What the satellite listens for while nobody is getting its audio."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
import logging
import math
import threading

import numpy as np
import soxr

from .protocol import (
    MIC_BYTES_PER_MS,
    MIC_RATE,
    SILENCE_DB,
    Detection,
    LearnedPair,
    Sensitivity,
    Verdict,
    WakeLog,
    WakeWords,
)
from .samples import Samples, energies
from .wake import library
from .wake.detector import FRAME_MS, Attempt, Detector, Recent, Spotter
from .wake.pair import PairError

_LOGGER = logging.getLogger(__name__)

_BLOCK_MS = 16
_MOST_AHEAD_BYTES = 256 * MIC_BYTES_PER_MS
# Where a phrase ends is known to within this much either way.
_DOUBT_MS = 96
_PHRASE_MS = 800
_LEVEL_BLOCK_MS = 20
# For each verdict: how many clips at once, and then how long for each one more.
_CLIP_RATIONS = {
    Verdict.ACCEPTED: (20, 10_000),
    Verdict.REJECTED: (10, 120_000),
    Verdict.NEAR_MISS: (10, 120_000),
}


class Ears:
    """Spots the wake word and the keywords, and knows TARS's own voice from a person's."""

    def __init__(
        self, shelf: library.Library, wake_word: str, speaker_rate: int
    ) -> None:
        self._library = shelf
        self._own_choice = wake_word
        self._wanted = (wake_word, Sensitivity.MEDIUM)
        self._choice = shelf.choose(wake_word)
        self._keywords = [Spotter(pair) for pair in library.keywords()]
        self._to_mic_rate = soxr.ResampleStream(
            speaker_rate, MIC_RATE, 1, "int16", "LQ"
        )
        self._detector = Detector()
        self._played = Recent()
        self._unmatched_bytes = 0
        self._now_ms = 0
        self._learning, self._writing = asyncio.Lock(), threading.Lock()
        self._paid_up_ms = dict.fromkeys(_CLIP_RATIONS, 0)
        self.wake_word = Spotter(self._choice.pair)

    def choose(self, name: str, sensitivity: Sensitivity) -> None:
        """Change the wake word; no name means the one in the satellite's own settings."""
        wanted = name or self._own_choice, sensitivity
        if wanted[0] != self._wanted[0]:
            self._choice = self._library.choose(wanted[0])
        if wanted != self._wanted:
            self._wanted = wanted
            self.wake_word = Spotter(self._choice.pair, sensitivity)

    async def learn(self, sent: LearnedPair) -> None:
        """Switch to the household's pair once it has been tried. Till then the old one listens."""
        async with self._learning:
            if (old := self._choice).name != sent.name:
                return

            def learn() -> library.Choice:
                # The thread goes on if the link drops, and the next link sends the pair again.
                with self._writing:
                    return self._library.learn(old, sent.digest, sent.parcel)

            try:
                new = await asyncio.to_thread(learn)
            except PairError as err:
                _LOGGER.warning("Keeping the wake word's old pair: %s", err)
                new = replace(old, problem=str(err))
            if self._choice is old:
                self._choice = new
                self.wake_word = Spotter(new.pair, self._wanted[1])

    def describe(self) -> WakeWords:
        """Return what it wakes to, and what it could."""
        choice = self._choice
        return WakeWords(
            choice.name,
            choice.pair.phrase,
            self._library.names,
            choice.problem,
            choice.learned,
        )

    def heard(self) -> Samples:
        """Return the recent audio."""
        return self._detector.recent.samples()

    def forget(self) -> None:
        """Drop the recent audio."""
        self._detector.recent = Recent()

    def spoke(self, samples: Samples) -> None:
        """Take what was just given to the speaker."""
        pcm = self._to_mic_rate.resample_chunk(samples).tobytes()
        self._played.add(pcm)
        self._unmatched_bytes = min(self._unmatched_bytes + len(pcm), _MOST_AHEAD_BYTES)

    def hear(
        self, frame: bytes, *, keywords: bool
    ) -> Iterator[tuple[Spotter, Attempt]]:
        """Yield the attempts that a frame settles, apart from TARS's own."""
        self._now_ms += FRAME_MS
        if not self._unmatched_bytes and not keywords:
            self._played.add(bytes(len(frame)))
        self._unmatched_bytes = max(0, self._unmatched_bytes - len(frame))
        if not keywords:
            for keyword in self._keywords:
                keyword.resume()
        spotters = [self.wake_word, *self._keywords] if keywords else [self.wake_word]
        for spotter, attempt in self._detector.hear(frame, spotters):
            played = self._played.samples()
            if not played.any() or (
                attempt.verdict is Verdict.ACCEPTED and not spotter.was_in(played)
            ):
                yield spotter, attempt

    def after(self, attempt: Attempt) -> bytes:
        """Return the audio since a phrase, from the quietest point: the gap between words."""
        per_ms = MIC_BYTES_PER_MS // 2
        blocks = (attempt.ended_ms_ago + _DOUBT_MS) // _BLOCK_MS
        tail = self._detector.recent.samples()[-blocks * _BLOCK_MS * per_ms :]
        levels = energies(tail, _BLOCK_MS * per_ms)[: 2 * _DOUBT_MS // _BLOCK_MS]
        return tail[int(levels.argmin()) * _BLOCK_MS * per_ms :].tobytes()

    def detection(self, attempt: Attempt) -> Detection:
        """Return an accepted wake, with how well it was heard."""
        per_ms = MIC_BYTES_PER_MS // 2
        blocks = energies(self.heard(), _LEVEL_BLOCK_MS * per_ms)
        end = len(blocks) - attempt.ended_ms_ago // _LEVEL_BLOCK_MS
        phrase = blocks[max(0, end - _PHRASE_MS // _LEVEL_BLOCK_MS) : end]
        level, noise = (
            max(SILENCE_DB, round(10 * math.log10(max(float(power), 1e-3) / 32768**2)))
            for power in (np.quantile(phrase, 0.9), np.quantile(blocks, 0.1))
        )
        return Detection(attempt.phrase, level, noise, attempt.ended_ms_ago)

    def log_of(self, attempt: Attempt) -> WakeLog | None:
        """Return an attempt for the journal, unless its kind has had its ration."""
        burst, each_ms = _CLIP_RATIONS[attempt.verdict]
        paid_up_ms = max(self._paid_up_ms[attempt.verdict], self._now_ms) + each_ms
        if paid_up_ms > self._now_ms + burst * each_ms:
            return None
        self._paid_up_ms[attempt.verdict] = paid_up_ms
        audio = self._detector.recent.samples().tobytes()
        return WakeLog(
            attempt.phrase, attempt.verdict, attempt.stage1, attempt.stage2, audio
        )
