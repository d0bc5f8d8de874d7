"""Stands in for the voiceprint model: a voice is whoever the test says is speaking."""

import zlib

import numpy as np


def _direction(name):
    vector = np.random.default_rng(zlib.crc32(name.encode())).normal(size=256)
    return vector / np.linalg.norm(vector)


class Throats:
    name = "stand-in"

    def __init__(self):
        self.speaker = "stranger"
        self.likeness = 1.0
        """How like their usual self they sound."""

    def embed(self, speech):
        own = _direction(self.speaker)
        other = _direction(f"not {self.speaker}")
        other -= own * (own @ other)
        other /= np.linalg.norm(other)
        return (own * self.likeness + other * (1 - self.likeness**2) ** 0.5).astype(
            "<f4"
        )
