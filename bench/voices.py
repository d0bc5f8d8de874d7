"""Telling voices apart: the satellite's voiceprints and the integration's matching."""

from collections import Counter
from datetime import timedelta
from pathlib import Path

from homeassistant.util import dt as dt_util
import numpy as np

from custom_components.tars.people import voices as matching
from custom_components.tars.people.voices import Sample, Standing, Voiceprint, Voices
from demo.processes import DemoError
from tars_satellite import sound_files
from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples, energies
from tests.standins import voice_model

from .report import Report

_REVERB_S = 0.4
_SNR_DB = 10
_ENROLLED_CLIPS = 4
_BLOCK = MIC_RATE // 50
_PAUSE_BLOCKS = 10


class Room:
    """Reverb and a kitchen, drawn afresh for each request."""

    def __init__(self, noise: Samples) -> None:
        self._noise = noise.astype(float)
        self._random = np.random.default_rng(0)
        self._embedder = voice_model.embedder()

    def hear(self, path: Path, length_s: float, most: int) -> list[Voiceprint]:
        """Return the voiceprints of a recording's first few stretches of some length."""
        speech, length = (
            _without_pauses(sound_files.read(path)),
            round(length_s * MIC_RATE),
        )
        starts = range(0, len(speech) - length + 1, length)[:most]
        return [self._print(speech[start : start + length]) for start in starts]

    def _print(self, dry: Samples) -> Voiceprint:
        taps = round(_REVERB_S * MIC_RATE)
        response = self._random.normal(size=taps) * 10 ** (-3 * np.arange(taps) / taps)
        # As much of the sound comes straight as by way of the walls.
        response[0] = np.linalg.norm(response)
        size = len(dry) + taps
        wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response, size))[
            : len(dry)
        ]
        noise = self._noise[self._random.integers(len(self._noise) - len(dry)) :][
            : len(dry)
        ]
        heard = wet / wet.std() + noise / noise.std() * 10 ** (-_SNR_DB / 20)
        samples = (heard * 20_000 / np.abs(heard).max()).astype(np.int16)
        return Voiceprint(
            "bench", self._embedder.embed(samples), len(dry) * 1000 // MIC_RATE
        )


async def run(report: Report, data: Path | None) -> None:
    """Enrol each speaker on four recordings, and test on their others and on strangers."""
    if not (data and (folder := data / "audio/speakers").is_dir()):
        raise DemoError("Give --data: a folder with audio/speakers and audio/noise.")
    room = Room(sound_files.read(min((data / "audio/noise").iterdir())))
    clips = {
        own.name: sorted(own.iterdir())
        for own in sorted((folder / "household").iterdir())
    }

    def heard(part: slice, length_s: float, most: int) -> list[tuple[str, Voiceprint]]:
        return [
            (name, one)
            for name, paths in clips.items()
            for path in paths[part]
            for one in room.hear(path, length_s, most)
        ]

    enrolled = heard(slice(_ENROLLED_CLIPS), 2, 2)
    long, short = (
        heard(slice(_ENROLLED_CLIPS, None), length_s, 3) for length_s in (3, 1.5)
    )
    now = dt_util.utcnow()
    voices = Voices(
        Sample(str(number), name, Standing.CONFIRMED, one, now, "")
        for number, (name, one) in enumerate(enrolled)
    )
    strangers = [
        room.hear(path, 1.5, 2) + room.hear(path, 3, 1)
        for path in sorted((folder / "strangers").iterdir())
    ]
    setting, testing = (
        [one for own in strangers[half::2] for one in own] for half in (0, 1)
    )
    closest = [
        max(max(voices.scores(one).values()) for one in half)
        for half in (setting, testing)
    ]
    print(
        f"The closest stranger scores {closest[0]:.3f} among those that set the strict threshold, and {closest[1]:.3f} among the others."
    )
    named = np.mean([voices.nearest(one) is not None for one in testing])
    print(f"Strangers taken for one of the ten, where nothing is at risk: {named:.1%}")
    report.at_least(
        "The strict threshold, against the strangers that set it",
        matching.SURE,
        round(closest[0], 3),
        "",
    )
    report.at_least(
        f"Named right, of {len(long)} requests of 3 s",
        100 * float(np.mean([voices.nearest(one) == name for name, one in long])),
        95,
        "%",
    )
    passed = sum(voices.surely(one) is not None for one in testing)
    passed += sum(voices.surely(one) not in (name, None) for name, one in long + short)
    report.at_most(
        f"Passed as someone else, of those and {len(testing)} requests by other strangers",
        passed,
        0,
        "",
    )
    report.at_least(
        f"Passed strictly, of {len(short)} true requests of 1.5 s",
        100 * float(np.mean([voices.surely(one) == name for name, one in short])),
        75,
        "%",
    )
    _group(report, enrolled + long + short, len(clips))


def _group(report: Report, heard: list[tuple[str, Voiceprint]], speakers: int) -> None:
    voices, began = Voices(), dt_util.utcnow()
    for number in np.random.default_rng(0).permutation(len(heard)):
        name, one = heard[number]
        began += timedelta(minutes=1)
        voices = voices.after(voices.hearing(one, began, name))
    groups = [
        Counter(sample.room for sample in own) for own in voices.by_voice.values()
    ]
    offered = [group for group in groups if group.total() > 1]
    astray = sum(group.total() - max(group.values()) for group in groups)
    print(
        f"{len(heard)} requests fell into {len(offered)} groups and {len(groups) - len(offered)} lone samples; {astray} are in someone else's group."
    )
    report.at_least(f"Groups for {speakers} speakers", len(offered), speakers - 1, "")
    report.at_most(f"Groups for {speakers} speakers", len(offered), speakers + 2, "")


def _without_pauses(samples: Samples) -> Samples:
    """The satellite, too, leaves out the pauses that its voice detector hears."""
    blocks = samples[: len(samples) // _BLOCK * _BLOCK].reshape(-1, _BLOCK)
    levels = energies(blocks.ravel(), _BLOCK)
    is_loud = levels > np.quantile(levels, 0.95) / 300
    return blocks[np.convolve(is_loud, np.ones(_PAUSE_BLOCKS), "same") > 0].ravel()
