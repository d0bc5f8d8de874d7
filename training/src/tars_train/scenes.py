"""Putting a voice in a room: pitch, distance, noise, music, talk, microphone and codec."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
import io
import random as global_random
from typing import Any
import warnings

import audiomentations
import numpy as np
from numpy.typing import NDArray
import parselmouth
from pymicro_wakeword import MicroWakeWordFeatures
from scipy import signal
import soundfile
import soxr

from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples

from .material import Material
from .sounds import Sounds, Wave, to_samples
from .workshop import Random, Workshop

LENGTH_MS = 2500
END_MS = 2000
"""Where the voice in every scene stops."""

_LENGTH = LENGTH_MS * MIC_RATE // 1000
_END = END_MS * MIC_RATE // 1000
_SETTLING = 2 * MIC_RATE
_BATCH = 250
_TEST_SNR_DB = 10


class Setting(Enum):
    """Training takes anything; the other two are the conditions that are reported."""

    ANYTHING = auto()
    QUIET = auto()
    NOISY = auto()


@dataclass(frozen=True)
class Scenes:
    """Scenes of one length, a row each, with stage 1's features."""

    audio: Samples
    features: NDArray[np.float16]


def stage(
    workshop: Workshop,
    title: str,
    voices: Sounds | None,
    material: Material,
    count: int,
    setting: Setting = Setting.ANYTHING,
) -> list[Scenes]:
    """Make scenes of each voice in turn or, with none, of the material itself."""
    jobs = [
        (voices, range(start, min(count, start + _BATCH)), material, setting)
        for start in range(0, count, _BATCH)
    ]
    return workshop.share_out(title, _stage, jobs)


def restage(
    workshop: Workshop, title: str, clips: Sounds, material: Material, count: int
) -> list[Scenes]:
    """Vary recordings of a real room, in each of which the voice stops where a scene's does."""
    jobs = [
        (clips, range(start, min(count, start + _BATCH)), material)
        for start in range(0, count, _BATCH)
    ]
    return workshop.share_out(title, _restage, jobs)


def _restage(
    random: Random, clips: Sounds, numbers: range, material: Material
) -> Scenes:
    seed_libraries(random)
    scenes = []
    for number in numbers:
        clip, speed = clips[number % len(clips)], random.uniform(0.9, 1.1)
        wave = soxr.resample(clip.astype(np.float32), speed, 1, "LQ")
        wave = _at_level(cut_around(wave, round(_END / speed)), 0)
        if random.random() < 0.6:
            wave += _at_level(_interference(material, random), -random.uniform(6, 25))
        if random.random() < 0.5:
            wave = _microphone()(wave, MIC_RATE)
        peak = np.abs(clip.astype(np.float32)).max() * 10 ** random.uniform(-0.5, 0.5)
        scenes.append(to_samples(wave, min(peak, 32_000)))
    return Scenes(np.stack(scenes), np.stack([features_of(scene) for scene in scenes]))


def cut_around(sound: NDArray[Any], end: int) -> NDArray[Any]:
    """Return a scene's length of a sound, with a given sample where the voice stops."""
    # A clip ends soon after its phrase. Mirrored, its last moment stands in for the room.
    last = sound[-MIC_RATE // 10 :]
    after = np.pad(last, (0, _LENGTH), "symmetric")[len(last) :]
    whole = np.concatenate([np.pad(sound, (_END, 0), "symmetric"), after])
    return np.asarray(whole[end : end + _LENGTH])


def empty_rooms(workshop: Workshop, material: Material, count: int) -> list[Scenes]:
    """Make scenes of nothing but steady noise, which the features have long settled on."""
    jobs = [(material, min(_BATCH, count - start)) for start in range(0, count, _BATCH)]
    return workshop.share_out("Staging empty rooms", _empty_rooms, jobs)


def _empty_rooms(random: Random, material: Material, count: int) -> Scenes:
    audio, features = [], []
    for _ in range(count):
        wave = _at_level(_hum(random, _SETTLING + _LENGTH), 0)
        if len(material.noise) and random.random() < 0.3:
            wave += _at_level(
                material.noise.stretch(random, len(wave)), random.uniform(-5, 25)
            )
        samples = to_samples(wave, 10 ** random.uniform(1, 3.7))
        audio.append(samples[_SETTLING:])
        features.append(features_of(samples)[_SETTLING * 100 // MIC_RATE :])
    return Scenes(np.stack(audio), np.stack(features))


def features_of(samples: Samples) -> NDArray[np.float16]:
    """Return what stage 1 is given, a row for each 10 ms."""
    rows = list(MicroWakeWordFeatures().process_streaming(samples.tobytes()))
    return np.asarray(np.concatenate(rows, axis=1)[0], np.float16)


def seed_libraries(random: Random) -> None:
    """Seed the libraries that keep random numbers of their own."""
    seed = int(random.integers(1 << 31))
    global_random.seed(seed)
    np.random.seed(seed)
    parselmouth.praat.run(f"random_initializeWithSeedUnsafelyButPredictably ({seed})")


def recorded(wave: Wave, material: Material, random: Random) -> Samples:
    """Return a scene's length of sound as any room and microphone might give it."""
    return _recorded(_at_level(wave, 0), material, random, Setting.ANYTHING)


def _stage(
    random: Random,
    voices: Sounds | None,
    numbers: range,
    material: Material,
    setting: Setting,
) -> Scenes:
    seed_libraries(random)
    scenes = []
    for number in numbers:
        if voices:
            voice = _another_speaker(voices[number % len(voices)], random, setting)
            dry = _placed(voice, material, random, setting)
        else:
            dry = _background_alone(material, random)
        scenes.append(_recorded(dry, material, random, setting))
    return Scenes(np.stack(scenes), np.stack([features_of(scene) for scene in scenes]))


def _another_speaker(samples: Samples, random: Random, setting: Setting) -> Wave:
    """Move pitch and vocal tract together, from a large man's up to a child's."""
    wave = samples.astype(np.float32)
    if random.random() < 0.5:
        reach = 0.18 if setting is Setting.ANYTHING else 0.08
        return np.asarray(
            soxr.resample(wave, 1 + random.uniform(-reach, reach), 1, "LQ")
        )
    sound = parselmouth.Sound(np.pad(wave, 800) / 32768, MIC_RATE)
    pitch = sound.to_pitch(0.02, 70, 500)
    own_hz = parselmouth.praat.call(pitch, "Get quantile", 0, 0, 0.5, "Hertz")
    if np.isnan(own_hz):
        return wave
    new_hz = float(np.exp(random.uniform(np.log(85), np.log(330))))
    tract = float(
        np.clip((new_hz / own_hz) ** 0.25 * random.uniform(0.94, 1.06), 0.8, 1.35)
    )
    pace = random.uniform(0.8, 1.4) if setting is Setting.ANYTHING else 1
    try:
        with warnings.catch_warnings(action="ignore"):
            changed = parselmouth.praat.call(
                [sound, pitch],
                "Change gender",
                tract,
                new_hz,
                random.uniform(0.4, 1.4),
                pace,
            )
    except (
        parselmouth.PraatError
    ):  # A wider range took some of the pitch below nothing.
        return wave
    margin = round(800 * pace)
    return np.asarray(changed.values[0][margin:-margin], np.float32)


def _placed(voice: Wave, material: Material, random: Random, setting: Setting) -> Wave:
    """In training, talk may run up to the voice and go on straight after it."""
    dry, voice = np.zeros(_LENGTH, np.float32), _at_level(voice[-_END:], 0)
    start = _END - len(voice)
    dry[start:_END] = voice
    if setting is Setting.ANYTHING:
        before = start - int(random.uniform(0.05, 0.5) * MIC_RATE)
        after = _END + int(random.uniform(0.03, 0.25) * MIC_RATE)
        for part, chance in ((dry[: max(0, before)], 0.2), (dry[after:], 0.35)):
            if len(part) and random.random() < chance:
                part += _at_level(
                    material.speech.stretch(random, len(part)), random.uniform(-6, 1)
                )
    return dry


def _background_alone(material: Material, random: Random) -> Wave:
    source = (
        material.speech
        if random.random() < 0.88
        else _any_of(random, material.music, material.noise)
    )
    speed = random.uniform(0.82, 1.22)
    wave = source.stretch(random, round(_LENGTH * speed) + 8)
    wave = soxr.resample(wave, speed, 1, "LQ")[:_LENGTH]
    # Half are cut to the shape of a phrase said alone, which must not be what gives it away.
    if random.random() < 0.5:
        edges = [_END - random.uniform(0.4, 1.2) * MIC_RATE, _END]
        corners = np.repeat(edges, 2) + np.array([-300, 0, -300, 0])
        wave = wave * np.interp(np.arange(_LENGTH), corners, [0, 1, 1, 0])
    return _at_level(wave, 0)


def _recorded(
    dry: Wave, material: Material, random: Random, setting: Setting
) -> Samples:
    is_free = setting is Setting.ANYTHING
    wave = dry
    if random.random() < 0.6 if is_free else setting is Setting.NOISY:
        wave = _in_room(dry, material, random)
    if random.random() < 0.7 if is_free else setting is Setting.NOISY:
        snr_db = random.uniform(0, 25) if is_free else _TEST_SNR_DB
        wave = wave + _at_level(_interference(material, random), -snr_db)
    if not is_free or random.random() < 0.9:
        wave = wave + _at_level(
            _hum(random), -random.uniform(28 if is_free else 40, 60)
        )
    if is_free:
        wave = _microphone()(wave.astype(np.float32), MIC_RATE)
    samples = to_samples(
        wave, 32_000 * 10 ** (random.uniform(-36 if is_free else -24, 0) / 20)
    )
    return (
        _through_opus(samples, random)
        if is_free and random.random() < 0.15
        else samples
    )


def _in_room(dry: Wave, material: Material, random: Random) -> Wave:
    response = material.rooms.any(random)
    # Thinning the reflections is what coming closer does.
    response[MIC_RATE // 200 :] *= random.uniform(0.25, 1)
    wet = signal.fftconvolve(dry, response)[:_LENGTH]
    return np.asarray(
        wet * np.sqrt(np.mean(dry**2) / max(np.mean(wet**2), 1e-12)), np.float32
    )


def _interference(material: Material, random: Random) -> Wave:
    kind = random.random()
    if kind < 0.2:
        return _hum(random)
    if kind < 0.35:
        talkers = [
            _at_level(material.speech.stretch(random, _LENGTH), 0) for _ in range(4)
        ]
        return np.asarray(np.sum(talkers, 0))
    source = (
        material.speech
        if kind < 0.6
        else _any_of(random, material.music, material.noise)
    )
    return source.stretch(random, _LENGTH)


def _any_of(random: Random, *sources: Sounds) -> Sounds:
    there = [source for source in sources if len(source)]
    return there[random.integers(len(there))]


def _hum(random: Random, length: int = _LENGTH) -> Wave:
    """Steady noise, from white to brown."""
    white = random.standard_normal(length, np.float32)
    return np.asarray(
        signal.lfilter([1], [1, -random.uniform(0, 0.99)], white), np.float32
    )


def _at_level(wave: NDArray[np.floating], level_db: float) -> Wave:
    """Scale by the loudness of the part that sounds."""
    sounding = wave[np.abs(wave) > 0]
    loudness = (
        np.sqrt(np.mean(sounding.astype(np.float64) ** 2)) if len(sounding) else 1
    )
    return np.asarray(wave * (10 ** (level_db / 20) / loudness), np.float32)


@cache
def _microphone() -> Any:
    return audiomentations.Compose(
        [
            audiomentations.SevenBandParametricEQ(-9, 9, p=0.5),
            audiomentations.HighPassFilter(60, 400, p=0.3),
            audiomentations.LowPassFilter(3000, 7500, p=0.25),
            audiomentations.ClippingDistortion(0, 4, p=0.08),
        ]
    )


def _through_opus(samples: Samples, random: Random) -> Samples:
    file, squeeze = io.BytesIO(), random.uniform(0.85, 0.98)
    soundfile.write(
        file, samples, MIC_RATE, "OPUS", format="OGG", compression_level=squeeze
    )
    file.seek(0)
    return np.resize(soundfile.read(file, dtype="int16")[0], _LENGTH)
