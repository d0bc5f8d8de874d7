"""Matching voiceprints and grouping them into voices."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto

from homeassistant.util import ulid
import numpy as np
from numpy.typing import NDArray

# Cosines between a voiceprint and the middle of a voice. `script/bench voices` checks them.
SAME_VOICE = 0.42
SURE = 0.52
_SAME_GROUPS = 0.55
# Relatives can both be close. Then neither is taken for sure.
_SURE_LEAD = 0.1
FEWEST_CONFIRMED = 3
_SHORTEST_SURE_MS = 700
_SHORTEST_KEPT_MS = 1000
_UNCONFIRMED_PER_VOICE = 30
_UNNAMED_VOICES = 30


@dataclass(frozen=True, eq=False)
class Voiceprint:
    """A unit vector. Only those of one model can be compared."""

    model: str
    vector: NDArray[np.float32] = field(repr=False)
    speech_ms: int


class Standing(StrEnum):
    """What is known of whose a sample is."""

    UNNAMED = auto()
    NAMED = auto()
    CONFIRMED = auto()
    """An administrator has vouched for it. Only these count towards trust."""


@dataclass(frozen=True, eq=False)
class Sample:
    """The voiceprint of one request. Once named, its voice is its person's id."""

    id: str
    voice: str
    standing: Standing
    voiceprint: Voiceprint
    heard: datetime
    room: str


@dataclass(frozen=True)
class Change:
    """Samples to add or replace, and samples to delete."""

    put: tuple[Sample, ...] = ()
    drop: tuple[Sample, ...] = ()


class Voices:
    """Every sample. It never changes: `after` returns the next one."""

    def __init__(self, samples: Iterable[Sample] = ()) -> None:
        self.by_voice: dict[str, list[Sample]] = {}
        for sample in sorted(samples, key=lambda one: one.heard):
            self.by_voice.setdefault(sample.voice, []).append(sample)

    def after(self, change: Change) -> Voices:
        """Return the voices with a change made."""
        gone = {sample.id for sample in (*change.put, *change.drop)}
        kept = (s for own in self.by_voice.values() for s in own if s.id not in gone)
        return Voices([*kept, *change.put])

    def is_named(self, voice: str) -> bool:
        """Whether a voice is a person's."""
        return self.by_voice[voice][0].standing is not Standing.UNNAMED

    def nearest(self, voiceprint: Voiceprint) -> str | None:
        """Return the voice that a voiceprint most likely is, if any."""
        scores = self.scores(voiceprint)
        fitting = [voice for voice, score in scores.items() if score >= SAME_VOICE]
        return max(fitting, key=scores.__getitem__, default=None)

    def surely(self, voiceprint: Voiceprint) -> str | None:
        """Return the person whose confirmed samples a voiceprint matches strictly."""
        scores = self.scores(voiceprint, confirmed=True)
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or voiceprint.speech_ms < _SHORTEST_SURE_MS:
            return None
        rivals = (
            score + _SURE_LEAD
            for voice, score in self.scores(voiceprint).items()
            if voice != best and self.is_named(voice)
        )
        return best if scores[best] >= max([SURE, *rivals]) else None

    def scores(
        self, voiceprint: Voiceprint, *, confirmed: bool = False
    ) -> dict[str, float]:
        """Return how like each voice a voiceprint is."""
        scores = {}
        for voice, samples in self.by_voice.items():
            own = [
                sample.voiceprint
                for sample in samples
                if sample.voiceprint.model == voiceprint.model
                and (sample.standing is Standing.CONFIRMED or not confirmed)
            ]
            if len(own) >= (FEWEST_CONFIRMED if confirmed else 1):
                scores[voice] = float(_middle(own).vector @ voiceprint.vector)
        return scores

    def hearing(self, voiceprint: Voiceprint, heard: datetime, room: str) -> Change:
        """Return the change that files a new voiceprint with its like."""
        if voiceprint.speech_ms < _SHORTEST_KEPT_MS:
            return Change()
        own_id = ulid.ulid_now().lower()
        voice = self.nearest(voiceprint) or f"voice_{own_id[-6:]}"
        earlier = self.by_voice.get(voice, [])
        standing = (
            Standing.NAMED if earlier and self.is_named(voice) else Standing.UNNAMED
        )
        new = Sample(own_id, voice, standing, voiceprint, heard, room)
        alike = [
            s.voiceprint for s in earlier if s.voiceprint.model == voiceprint.model
        ]
        # Two groups that began apart can turn out to be one voice.
        joining = [
            replace(sample, voice=voice, standing=standing)
            for other, score in self.scores(_middle([*alike, voiceprint])).items()
            if other != voice and score >= _SAME_GROUPS and not self.is_named(other)
            for sample in self.by_voice[other]
        ]
        put = (new, *joining)
        surplus = self.after(Change(put)).surplus()
        return Change(tuple(one for one in put if one not in surplus), surplus)

    def surplus(self) -> tuple[Sample, ...]:
        """Return the oldest samples and unnamed voices, beyond those that are kept."""
        unnamed = [
            own for voice, own in self.by_voice.items() if not self.is_named(voice)
        ]
        unnamed.sort(key=lambda own: (min(len(own), 2), own[-1].heard))
        surplus = [sample for own in unnamed[:-_UNNAMED_VOICES] for sample in own]
        for own in self.by_voice.values():
            unconfirmed = [s for s in own if s.standing is not Standing.CONFIRMED]
            surplus += unconfirmed[:-_UNCONFIRMED_PER_VOICE]
        return tuple(surplus)


def _middle(voiceprints: list[Voiceprint]) -> Voiceprint:
    total = np.sum([one.vector for one in voiceprints], axis=0)
    return replace(voiceprints[0], vector=total / (np.linalg.norm(total) or 1))
