"""The network of both stages: a stack of causal, dilated convolutions.

It is written in plain operators, so that NumPy runs it here and TensorFlow trains it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

DILATIONS = (1, 2, 4, 8, 4)
TAPS = 3


@dataclass(frozen=True)
class Backend:
    """The three things that operators cannot say."""

    relu: Callable[[Any], Any]
    side_by_side: Callable[[list[Any]], Any]
    with_past: Callable[[Any, int, int], Any]
    """Puts before a layer's steps, given its number, so many earlier ones."""


NUMPY = Backend(
    relu=lambda steps: np.maximum(steps, 0),
    side_by_side=lambda parts: np.concatenate(parts, -1),
    with_past=lambda steps, _, count: np.pad(steps, ((count, 0), (0, 0))),
)


def logits(weights: Sequence[Any], steps: Any, backend: Backend = NUMPY) -> Any:
    """Return for each step, on the last axis but one, whether the phrase has just ended."""
    layers = list(zip(weights[::2], weights[1::2], strict=True))
    (first, first_bias), *middle, (last, last_bias) = layers
    hidden = backend.relu(steps @ first + first_bias)
    length = hidden.shape[-2]
    for number, ((kernel, bias), gap) in enumerate(zip(middle, DILATIONS, strict=True)):
        padded = backend.with_past(hidden, number, (TAPS - 1) * gap)
        taps = [padded[..., tap * gap : tap * gap + length, :] for tap in range(TAPS)]
        hidden = hidden + backend.relu(backend.side_by_side(taps) @ kernel + bias)
    return hidden @ last + last_bias
