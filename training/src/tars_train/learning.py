"""Fitting the network of either stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
import tensorflow as tf
from tqdm import trange

from tars_satellite.wake import network

from .workshop import Random

Weights = list[NDArray[np.float32]]
FIRE, STAY_QUIET, EITHER = 1, 0, -1

TENSORFLOW = network.Backend(
    relu=tf.nn.relu,
    side_by_side=lambda parts: tf.concat(parts, -1),
    with_past=lambda steps, _, count: tf.pad(steps, [[0, 0], [count, 0], [0, 0]]),
)
_NEVER = -30.0
_CERTAIN = 8.0
_ANY_WAY = 0.3
_RATE, _GENTLE_RATE = 2e-3, 3e-4
_SCORING_BATCH = 256


@dataclass(frozen=True)
class Examples:
    """Inputs of one kind. Each must fire at some FIRE step, and at no STAY_QUIET one."""

    inputs: NDArray[np.float16]
    labels: NDArray[np.int8]
    per_batch: int
    false_alarm_cost: float = 1
    drift_cost: float = 0
    """With one, they are only to keep the scores that they had when training started."""


@dataclass(frozen=True)
class Course:
    """How a network is trained."""

    title: str
    width: int
    steps: int
    disturb: Callable[[Any, Any], Any]
    """Takes a batch and a seed, and returns the network's input."""
    decay: float
    start: Weights | None = None
    """A network to go on from, gently."""


def fit(random: Random, course: Course, kinds: Sequence[Examples]) -> Weights:
    """Train. From a third of the way on, half of each batch is what it still gets wrong."""
    width = course.width
    shapes = [
        (kinds[0].inputs.shape[-1], width),
        *[(network.TAPS * width, width)] * len(network.DILATIONS),
        (width, 1),
    ]
    weights = [tf.Variable(array) for array in course.start or initial(random, shapes)]
    rate = _GENTLE_RATE if course.start else _RATE
    optimizer = optimizer_for(weights, course.steps, course.decay, rate)
    costs, drift_costs = np.repeat(
        np.array([(k.false_alarm_cost, k.drift_cost) for k in kinds], np.float32),
        [kind.per_batch for kind in kinds],
        axis=0,
    ).T

    def step(inputs: Any, labels: Any, seed: Any) -> Any:
        with tf.GradientTape() as tape:
            disturbed = course.disturb(tf.cast(inputs, tf.float32), seed)
            logits = network.logits(weights, disturbed, TENSORFLOW)[..., 0]
            best, worst = (
                tf.reduce_max(tf.where(labels == label, logits, _NEVER), -1)
                for label in (FIRE, STAY_QUIET)
            )
            missed = tf.where(
                tf.reduce_any(labels == FIRE, -1), tf.nn.softplus(-best), 0
            )
            losses = missed + costs * tf.nn.softplus(worst)
            if course.start:
                drift = _drift(course.start, disturbed, logits, labels)
                losses = tf.where(drift_costs > 0, drift_costs * drift, losses)
            loss = tf.reduce_mean(losses)
        optimizer.apply(tape.gradient(loss, weights), weights)
        return losses

    compiled = tf.function(step, jit_compile=True)
    wrongness = [np.ones(len(kind.inputs)) for kind in kinds]
    for number in trange(course.steps, desc=course.title, mininterval=2):
        focus = 0.5 if number > course.steps / 3 else 0
        picks = [
            _pick(random, w, k.per_batch, focus)
            for k, w in zip(kinds, wrongness, strict=True)
        ]
        losses = compiled(
            np.concatenate(
                [k.inputs[rows] for k, rows in zip(kinds, picks, strict=True)]
            ),
            np.concatenate(
                [k.labels[rows] for k, rows in zip(kinds, picks, strict=True)]
            ),
            random.integers(1 << 31, size=2),
        ).numpy()
        for rows, wrong in zip(picks, wrongness, strict=True):
            # Capped, since the worst are often a synthesiser's slips and not the model's.
            wrong[rows], losses = (
                np.minimum(losses[: len(rows)], 0.3),
                losses[len(rows) :],
            )
    return [variable.numpy() for variable in weights]


def _drift(start: Weights, inputs: Any, logits: Any, labels: Any) -> Any:
    """Return how far each example's highest scores have moved, in logits. The wrong way counts most."""
    before = network.logits([tf.constant(one) for one in start], inputs, TENSORFLOW)
    drifts = []
    for label, wrong_way in ((FIRE, -1), (STAY_QUIET, 1)):
        old, new = (
            tf.reduce_max(tf.where(labels == label, one, _NEVER), -1)
            for one in (before[..., 0], logits)
        )
        old, new = (tf.clip_by_value(one, -_CERTAIN, _CERTAIN) for one in (old, new))
        drifts.append(
            tf.nn.relu(wrong_way * (new - old)) + _ANY_WAY * tf.abs(new - old)
        )
    return sum(drifts)


def scores(weights: Weights, inputs: NDArray[np.float16]) -> NDArray[np.float32]:
    """Return each step's score, for many inputs."""
    tensors = [tf.constant(array) for array in weights]
    batches = np.array_split(inputs, 1 + len(inputs) // _SCORING_BATCH)
    logits = [
        network.logits(tensors, tf.cast(one, tf.float32), TENSORFLOW) for one in batches
    ]
    return np.asarray(tf.sigmoid(tf.concat(logits, 0)[..., 0]))


def _pick(
    random: Random, wrongness: NDArray[np.float64], count: int, focus: float
) -> NDArray[np.int64]:
    total = np.cumsum(wrongness + 1e-4)
    wrong = np.searchsorted(total, random.random(count) * total[-1])
    return np.where(
        random.random(count) < focus, wrong, random.integers(len(total), size=count)
    )


def optimizer_for(
    weights: list[Any], steps: int, decay: float, rate: float = _RATE
) -> Any:
    """Return an optimizer whose rate rises and then dies away over so many steps."""
    schedule = tf.keras.optimizers.schedules.CosineDecay(
        rate / 20, steps, warmup_target=rate, warmup_steps=steps // 20
    )
    optimizer = tf.keras.optimizers.AdamW(
        schedule, weight_decay=decay, global_clipnorm=1
    )
    optimizer.build(weights)
    return optimizer


def dropped(steps: Any, share: float, seed: Any) -> Any:
    """Drop some features, each for a whole example, which is also far cheaper."""
    is_kept = (
        tf.random.stateless_uniform([steps.shape[0], 1, steps.shape[2]], seed) > share
    )
    return steps * (tf.cast(is_kept, tf.float32) / (1 - share))


def unscaled(weights: Weights, centre: Any, spread: Any) -> Weights:
    """Fold the scaling of the input into the first layer."""
    kernel, bias, *rest = weights
    return [kernel / spread[:, None], bias - (centre / spread) @ kernel, *rest]


def rescaled(weights: Weights, centre: Any, spread: Any) -> Weights:
    """Undo that."""
    kernel, bias, *rest = weights
    return [kernel * spread[:, None], bias + centre @ kernel, *rest]


def initial(random: Random, shapes: list[tuple[int, int]]) -> Weights:
    """Return a kernel and a bias for each shape."""
    return [
        array.astype(np.float32)
        for rows, columns in shapes
        for array in (
            random.normal(0, (0.5 / rows) ** 0.5, (rows, columns)),
            np.zeros(columns),
        )
    ]
