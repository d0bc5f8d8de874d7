"""What people say in the room and when, which is all that the transcribers go by."""

from dataclasses import dataclass

import numpy as np

from .base import now

RATE = 16_000
_AUDIBLE = 300


@dataclass(frozen=True)
class Utterance:
    text: str
    start: float
    end: float

    def words(self, since, until):
        """Return the words that end between two moments, taken as evenly spaced."""
        words = self.text.split()
        each = (self.end - self.start) / len(words)
        ends = (self.end - each * later for later in reversed(range(len(words))))
        return [w for w, end in zip(words, ends, strict=True) if since < end <= until]


class Talk:
    def __init__(self):
        self.utterances = []

    def words_in(self, pcm):
        """Transcribe a recording, lining its last sound up with the last speech so far."""
        samples = np.frombuffer(pcm, np.int16).astype(np.int32)
        loud = np.flatnonzero(np.abs(np.diff(samples)) > _AUDIBLE)
        begun = [said for said in self.utterances if said.start < now()]
        if not (len(loud) and begun):
            return ""
        until = min(now(), begun[-1].end)
        since = until - loud[-1] / RATE
        return " ".join(word for said in begun for word in said.words(since, until))
