"""The encoder's last layers, which learn the sounds of English from real voices.

A head on Whisper's own features learns what its synthesisers sound like along with the
phrase. These layers keep only what tells one sound from another, whoever makes it.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
import soxr
from tqdm import trange

from tars_satellite.wake.verifier import STEP_MS, WINDOW_MS, WINDOW_SAMPLES, session_of

from . import scenes
from .alignment import FRAME, PHONES, SILENCE, Aligned
from .material import Material
from .workshop import Random, Workshop

TAPS = 3
_WIDTH = 128
_WINDOWS, _PER_JOB, _BATCH, _STEPS = 10_000, 250, 32, 2500
_SCENE_FRAMES = scenes.LENGTH_MS // 10
_FASTEST = 1.2

Windows = tuple[NDArray[np.float16], NDArray[np.int8]]


def windows(
    workshop: Workshop, whisper: Path, speech: list[Aligned], material: Material
) -> list[Windows]:
    """Put stretches of speech in rooms, and return Whisper's view of each with its phones."""
    usable = [one for one in speech if len(one.phones) > _SCENE_FRAMES * _FASTEST + 5]
    jobs = [(whisper, usable, material)] * (_WINDOWS // _PER_JOB)
    return workshop.share_out("Encoding real speech", _windows, jobs)


def _windows(
    random: Random, whisper: Path, speech: list[Aligned], material: Material
) -> Windows:
    scenes.seed_libraries(random)
    inputs, labels = [], []
    for number in random.integers(len(speech), size=_PER_JOB):
        one, speed = speech[number], random.uniform(0.8, _FASTEST)
        count = int(_SCENE_FRAMES * speed) + 1
        start = random.integers(len(one.samples) // FRAME - count)
        wave = one.samples[start * FRAME :][: count * FRAME].astype(np.float32)
        phones, edges = one.phones[start:][:count].copy(), one.word_starts - start
        # Most are cut down to a word or two, as a wake word is said.
        near = random.uniform((95, 205), (165, 240)) * speed
        first, last = (max(0, edges[np.abs(edges - frame).argmin()]) for frame in near)
        if random.random() < 0.6 and last - first > 15:
            corners = np.repeat([first, last], 2) * FRAME + np.array(
                [-100, 60, -60, 100]
            )
            wave *= np.interp(np.arange(len(wave)), corners, [0, 1, 1, 0])
            phones[:first] = phones[last:] = SILENCE
        wave = soxr.resample(wave, speed, 1, "LQ")[: _SCENE_FRAMES * FRAME]
        heard = scenes.recorded(wave, material, random)[-WINDOW_SAMPLES:]
        inputs.append(
            session_of(whisper).run(None, {"samples": heard.astype(np.float32)})[0]
        )
        labels.append(
            phones[(np.arange(_SCENE_FRAMES) * speed).astype(int)][-WINDOW_MS // 10 :]
        )
    return np.array(inputs, np.float16), np.array(labels)


def train(random: Random, batches: list[Windows]) -> list[NDArray[np.float32]]:
    """Fit the layers, and return each one's kernel and bias. The classifier is dropped."""
    import tensorflow as tf

    from . import learning

    inputs, labels = (np.concatenate(part) for part in zip(*batches, strict=True))
    sample = inputs[:300].astype(np.float32)
    centre, spread = sample.mean((0, 1)), sample.std((0, 1)) + 0.1
    shapes = [
        (len(centre), _WIDTH),
        *[(TAPS * _WIDTH, _WIDTH)] * 2,
        (_WIDTH, len(PHONES)),
    ]
    weights = [tf.Variable(array) for array in learning.initial(random, shapes)]
    optimizer = learning.optimizer_for(weights, _STEPS, 0.2)
    length = WINDOW_MS // STEP_MS

    def step(rows: Any, phones: Any, seed: Any) -> None:
        shares = tf.one_hot(tf.cast(phones, tf.int32), len(PHONES))
        wanted = tf.reduce_mean(
            tf.reshape(shares, [_BATCH, length, -1, len(PHONES)]), 2
        )
        with tf.GradientTape() as tape:
            scaled = (tf.cast(rows, tf.float32) - centre) / spread
            hidden = tf.nn.relu(
                learning.dropped(scaled, 0.2, seed) @ weights[0] + weights[1]
            )
            for layer in (2, 4):
                padded = tf.pad(
                    learning.dropped(hidden, 0.1, seed + layer),
                    [[0, 0], [1, 1], [0, 0]],
                )
                taps = tf.concat(
                    [padded[:, tap : tap + length] for tap in range(TAPS)], -1
                )
                hidden += tf.nn.relu(taps @ weights[layer] + weights[layer + 1])
            loss = -tf.reduce_mean(
                tf.reduce_sum(
                    wanted * tf.nn.log_softmax(hidden @ weights[6] + weights[7]), -1
                )
            )
        optimizer.apply(tape.gradient(loss, weights), weights)

    compiled = tf.function(step, jit_compile=True)
    for _ in trange(_STEPS, desc="Learning the sounds of English", mininterval=2):
        picks = random.integers(len(inputs), size=_BATCH)
        compiled(inputs[picks], labels[picks], random.integers(1 << 30, size=2))
    return learning.unscaled([one.numpy() for one in weights[:6]], centre, spread)
