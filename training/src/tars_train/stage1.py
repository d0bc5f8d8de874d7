"""Stage 1: a small streaming network on microWakeWord's features."""

from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
import io
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
import tensorflow as tf
from tensorflow.lite.python import schema_py_generated as schema

from tars_satellite.wake import network
from tars_satellite.wake.pair import FEATURES

from . import learning
from .learning import EITHER, FIRE, STAY_QUIET, Course, Examples, Weights
from .scenes import END_MS, Scenes
from .workshop import Random

STRIDE = 3
STEP_MS = 10 * STRIDE
SETTLED_MS = 500
_WINDOW_MS = 30
_WIDTH = 48
_LOUDEST = 26.0
_CENTRE, _SPREAD = 8.0, 8.0


def steps_of(scenes: Sequence[Scenes]) -> NDArray[np.float16]:
    """Return scenes' features, a row for each step."""
    features = np.concatenate([batch.features for batch in scenes])
    count = features.shape[1] // STRIDE
    return features[:, : count * STRIDE].reshape(len(features), count, -1)


def step_times_ms(count: int) -> NDArray[np.int64]:
    """Return how much audio each step has heard."""
    return np.asarray((np.arange(count) + 1) * STEP_MS + _WINDOW_MS - 10)


def examples(
    scenes: Sequence[Scenes], fires: bool, per_batch: int, cost: float
) -> Examples:
    """Return scenes that end with the phrase, or that hold none."""
    inputs = steps_of(scenes)
    times_ms = step_times_ms(inputs.shape[1])
    labels = np.where(times_ms < SETTLED_MS, EITHER, STAY_QUIET).astype(np.int8)
    if fires:
        labels[times_ms > END_MS - 150] = EITHER
        labels[(times_ms > END_MS - 30) & (times_ms < END_MS + 120)] = FIRE
        labels[times_ms > END_MS + 350] = STAY_QUIET
    return Examples(inputs, np.tile(labels, (len(inputs), 1)), per_batch, cost)


def generic(
    phrase: Sequence[Scenes],
    lookalikes: Sequence[Scenes],
    words: Sequence[Scenes],
    background: Sequence[Scenes],
    empty_rooms: Sequence[Scenes],
) -> list[Examples]:
    """Return what makes a network that misses little. Lookalikes are mostly left to stage 2.

    Half of what it must pass over is synthetic, or it learns to pass over real voices.
    """
    return [
        examples(phrase, True, 30, 0.3),
        examples(lookalikes, False, 4, 0.02),
        examples(words, False, 15, 0.3),
        examples(background, False, 15, 0.3),
        examples(empty_rooms, False, 4, 1),
    ]


def train(
    random: Random, kinds: Sequence[Examples], steps: int, start: Weights | None = None
) -> Weights:
    """Fit a network, afresh or from another."""
    centre, spread = (
        np.full(STRIDE * FEATURES, v, np.float32) for v in (_CENTRE, _SPREAD)
    )
    start = start and learning.rescaled(start, centre, spread)
    course = Course("Stage 1", _WIDTH, steps, _disturb, 0.05, start)
    return learning.unscaled(learning.fit(random, course, kinds), centre, spread)


def _disturb(steps: Any, seed: Any) -> Any:
    """Warp each example, blank a band and a moment of it, and colour the rest."""
    batch, count, _ = steps.shape
    seeds = tf.unstack(tf.random.experimental.stateless_split(seed, 4))
    steps = _warped(steps, seeds[3])
    band, band_width, moment, moment_width = tf.unstack(
        tf.random.stateless_uniform([4, batch, 1, 1], seeds[0])
    )
    channel = tf.tile(tf.range(FEATURES, dtype=tf.float32), [STRIDE])
    time = tf.range(count, dtype=tf.float32)[:, None]
    kept = (abs(channel - band * FEATURES) > band_width * 4 - 1) & (
        abs(time - moment * count) > moment_width * 2 - 0.5
    )
    colour = 1 + 0.08 * tf.random.stateless_normal([batch, 1, FEATURES], seeds[1])
    gain = tf.random.stateless_uniform([batch, 1, 1], seeds[2], 0.8, 1.15)
    steps = tf.where(kept, steps * tf.tile(colour, [1, 1, STRIDE]) * gain, 0)
    return (steps - _CENTRE) / _SPREAD


def _warped(steps: Any, seed: Any) -> Any:
    """Slide and stretch the spectrum, as another throat would, and bend its contrast."""
    batch = steps.shape[0]
    slide, stretch, bend = tf.unstack(
        tf.random.stateless_uniform([3, batch, 1, 1], seed, -1, 1)
    )
    channel = tf.range(FEATURES, dtype=tf.float32)
    source = channel + 1.5 * slide + 0.06 * stretch * (channel - FEATURES / 2)
    mix = tf.nn.relu(
        1 - abs(channel[:, None] - tf.clip_by_value(source, 0, FEATURES - 1))
    )
    frames = tf.reshape(steps, [batch, -1, FEATURES]) @ mix
    return tf.reshape(_LOUDEST * (frames / _LOUDEST) ** (1 + 0.35 * bend), steps.shape)


def export(weights: Weights, examples: NDArray[np.float16]) -> bytes:
    """Return the network as an 8-bit TensorFlow Lite model that keeps its own state."""
    module = tf.Module()
    module.pasts = [
        tf.Variable(tf.zeros([(network.TAPS - 1) * gap, _WIDTH]), trainable=False)
        for gap in network.DILATIONS
    ]

    def with_past(steps: Any, number: int, _: int) -> Any:
        padded = tf.concat([module.pasts[number], steps], 0)
        module.pasts[number].assign(padded[1:])
        return padded

    def stream(features: Any) -> Any:
        backend = network.Backend(
            tf.nn.relu, learning.TENSORFLOW.side_by_side, with_past
        )
        tensors = [tf.constant(array) for array in weights]
        return tf.sigmoid(
            network.logits(tensors, tf.reshape(features, [1, -1]), backend)
        )

    def calibration() -> Iterator[list[NDArray[np.float32]]]:
        yield [
            np.linspace(0, _LOUDEST, STRIDE * FEATURES, dtype=np.float32).reshape(
                1, STRIDE, -1
            )
        ]
        for step in examples.reshape(-1, 1, STRIDE, FEATURES):
            yield [step.astype(np.float32)]

    module.stream = tf.function(
        stream, input_signature=[tf.TensorSpec([1, STRIDE, FEATURES])]
    )
    converter = tf.lite.TFLiteConverter.from_concrete_functions(
        [module.stream.get_concrete_function()], module
    )
    converter.optimizations = [tf.lite.Optimize.DEFAULT]
    converter.representative_dataset = calibration
    converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
    converter.inference_input_type, converter.inference_output_type = tf.int8, tf.uint8
    converter._experimental_variable_quantization = True  # noqa: SLF001
    with redirect_stdout(io.StringIO()):
        return bytes(converter.convert())


def read(path: Path) -> Weights:
    """Return the weights of an exported network, as near as its 8 bits hold them."""
    model = schema.ModelT.InitFromPackedBuf(path.read_bytes(), 0)
    (graph, *_), weights = model.subgraphs, []
    for layer in graph.operators:
        code = model.operatorCodes[layer.opcodeIndex].builtinCode
        if code == schema.BuiltinOperator.FULLY_CONNECTED:
            for index, kind in zip(layer.inputs[1:], (np.int8, np.int32), strict=True):
                tensor = graph.tensors[index]
                values = np.frombuffer(model.buffers[tensor.buffer].data, kind)
                scaled = values.reshape(tensor.shape).T * tensor.quantization.scale
                weights.append(scaled.astype(np.float32))
    return weights
