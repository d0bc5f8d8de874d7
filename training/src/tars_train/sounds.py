"""Many sounds in one array, and which side of the split each belongs to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
import zlib

import numpy as np
from numpy.typing import NDArray

from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples

from .workshop import Random

Wave = NDArray[np.float32]


class Split(StrEnum):
    """Weights come from the first, thresholds from the second, and figures from the third."""

    TRAIN = auto()
    VALIDATE = auto()
    TEST = auto()

    @classmethod
    def of(cls, voice: str) -> "Split":
        """Place a voice by its name alone, so that no seed can move it."""
        share = zlib.crc32(voice.encode()) % 100
        return cls.TEST if share < 15 else cls.VALIDATE if share < 28 else cls.TRAIN


@dataclass(frozen=True)
class Sounds:
    """16 kHz sounds end to end, which processes can share through the disk."""

    samples: Samples
    bounds: NDArray[np.int64]

    @classmethod
    def of(cls, sounds: Iterable[Samples]) -> "Sounds":
        """Put sounds together."""
        parts = [np.zeros(0, np.int16), *(sound for sound in sounds if len(sound))]
        return cls(np.concatenate(parts), np.cumsum([len(part) for part in parts]))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, index: int) -> Samples:
        return self.samples[self.bounds[index] : self.bounds[index + 1]]

    def __iter__(self) -> Iterator[Samples]:
        return (self[index] for index in range(len(self)))

    @property
    def hours(self) -> float:
        """How long they all play."""
        return len(self.samples) / MIC_RATE / 3600

    def any(self, random: Random) -> Wave:
        """Return one of them."""
        return self[int(random.integers(len(self)))].astype(np.float32)

    def stretch(self, random: Random, length: int) -> Wave:
        """Return so many samples from anywhere in them."""
        start = int(random.integers(max(1, len(self.samples) - length)))
        return np.resize(self.samples[start : start + length], length).astype(
            np.float32
        )


def to_samples(wave: NDArray[np.floating], peak: float = 20_000) -> Samples:
    """Return a wave of any scale as 16-bit samples."""
    return np.asarray(wave * (peak / max(np.abs(wave).max(), 1e-9)), np.int16)
