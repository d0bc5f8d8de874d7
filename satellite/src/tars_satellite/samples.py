"""Sound as arrays of 16-bit samples."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.int16]


def from_bytes(pcm: bytes) -> Samples:
    """Return the samples in little-endian PCM."""
    return np.frombuffer(pcm, np.int16)


def energies(samples: Samples, block: int) -> NDArray[np.float32]:
    """Return the mean energy of each block; the length must be a whole number of them."""
    squares = np.square(samples.astype(np.float32))
    return np.asarray(squares.reshape(-1, block).mean(axis=1))
