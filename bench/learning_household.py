"""A simulated household that the generic pair serves badly. Runs in the trainer's environment.

Three synthetic people with accents call from across one room, and one advert keeps waking it.
"""

import json
from pathlib import Path
import sys

import numpy as np
from scipy import signal
import soundfile

from tars_satellite.protocol import MIC_RATE, Verdict
from tars_satellite.samples import Samples
from tars_satellite.wake import library, parcel
from tars_satellite.wake.detector import FRAME_BYTES, Detector, Spotter
from tars_satellite.wake.pair import Pair
from tars_train import material, trial, wording
from tars_train.sounds import Sounds, Split, Wave, to_samples
from tars_train.voices import Cast
from tars_train.wording import Line
from tars_train.workshop import Random, Workshop

# None is among the voices that either pair trains on, or that "other voices" are tested with.
_PEOPLE = {
    "ff_siwis": "ˈe tˈaʁs",
    "hf_beta": "hˈeː ʈˈaːɾs",
    "ff_siwis hf_beta": "hˈɛj tˈɛɾs",
}
_CALLS_EACH, _ADVERTS = 25, 30
_UNSEEN_EACH, _UNSEEN_ADVERTS = 40, 100
_SCENE_S, _END_S = 5, 4
_GENERIC = library.installed()[library.DEFAULT]


class Room:
    """One far microphone, with real talk, music or kitchen noise at 8 to 20 dB."""

    def __init__(self, random: Random, sounds: material.Material) -> None:
        self._random = random
        self._places = material.rooms(random, 3)
        self._noises = [
            one for one in (sounds.speech, sounds.music, sounds.noise) if len(one)
        ]

    def heard(self, voice: Samples, place: int) -> Samples:
        """Return what the microphone gets of something said in one of three places."""
        random, dry = self._random, np.zeros(_SCENE_S * MIC_RATE)
        dry[_END_S * MIC_RATE - len(voice) : _END_S * MIC_RATE] = voice
        wet = signal.fftconvolve(dry, self._places[place].astype(float))[: len(dry)]
        wet /= np.sqrt(np.sum(wet**2) / len(voice))
        noise = self._noises[random.integers(len(self._noises))].stretch(
            random, len(dry)
        )
        noise *= 10 ** (-random.uniform(8, 20) / 20) / max(noise.std(), 1)
        mixed: Wave = wet + noise + random.normal(0, 0.02, len(dry))
        return to_samples(mixed, random.uniform(1500, 5000))


def make(folder: Path, work: Path, data: Path | None, seed: int) -> None:
    """Write the wakes that a satellite would log, and further clips that nothing trains on."""
    sounds = material.gather(Workshop(work), data)[1][Split.VALIDATE]
    shop = Workshop(work / f"household-{seed}", seed)
    room = Room(shop.random("room"), sounds)
    lived, unseen = [], []
    for number, (voices, accent) in enumerate(_PEOPLE.items()):
        cast = Cast(Split.VALIDATE, work / "downloads", tuple(voices.split()))
        readers = {"kokoro": _CALLS_EACH + _UNSEEN_EACH}
        takes = cast.read(shop, f"Calling {number}", [Line(phonemes=accent)], readers)
        heard = [room.heard(take, (number + n) % 2) for n, take in enumerate(takes)]
        lived += [(True, clip) for clip in heard[:_CALLS_EACH]]
        unseen += heard[_CALLS_EACH:]
    advert = _advert(shop, work, room)
    lived += [(False, room.heard(advert, 2)) for _ in range(_ADVERTS)]
    adverts = [room.heard(advert, 2) for _ in range(_UNSEEN_ADVERTS)]
    np.savez(folder / "unseen.npz", real=unseen, false=adverts)
    wakes: list[dict[str, object]] = []
    for index in shop.random("order").permutation(len(lived)):
        is_real, clip = lived[index]
        if logged := _logged(clip):
            fields, audio = logged
            soundfile.write(folder / f"{len(wakes)}.wav", audio, MIC_RATE)
            wakes.append(fields | {"is_real": is_real})
    (folder / "wakes.json").write_text(json.dumps(wakes))


def mark(folder: Path, packed: Path | None) -> None:
    """Print the shares of the unseen calls that a pair misses, and of adverts that wake it."""
    path = parcel.unpack(packed.read_bytes(), folder / "marked") if packed else _GENERIC
    with np.load(folder / "unseen.npz") as clips:
        real, false = (
            trial.share_woken(path, name, list(clips[name])) for name in clips
        )
        print(
            json.dumps(
                {
                    "missed": 1 - real,
                    "false": false,
                    "calls": len(clips["real"]),
                    "adverts": len(clips["false"]),
                }
            )
        )


def _advert(shop: Workshop, work: Path, room: Room) -> Samples:
    """Return the lookalike, of those that no training has, that fools the generic pair most."""
    cast = Cast(Split.VALIDATE, work / "downloads")
    lines = wording.lookalikes("hey TARS")[1]
    takes: Sounds = cast.read(shop, "Advertising", lines, {"kokoro": 50})
    tries = [room.heard(take, 2) for take in takes for _ in range(4)]
    woke = [
        any(one.verdict is Verdict.ACCEPTED for one in found)
        for found in trial.attempts(_GENERIC, "Finding an advert", tries)
    ]
    return takes[int(np.reshape(woke, (-1, 4)).sum(1).argmax())]


def _logged(clip: Samples) -> tuple[dict[str, object], Samples] | None:
    """Return the satellite's log of a call or an advert, unless it noticed nothing."""
    detector, spotter, pcm = Detector(), Spotter(Pair.load(_GENERIC)), clip.tobytes()
    for end in range(FRAME_BYTES, len(pcm), FRAME_BYTES):
        for _, attempt in detector.hear(pcm[end - FRAME_BYTES : end], [spotter]):
            if end / 2 / MIC_RATE > _END_S - 0.1:
                fields = ("phrase", "verdict", "stage1", "stage2")
                return {
                    name: getattr(attempt, name) for name in fields
                }, detector.recent.samples()
    return None


if __name__ == "__main__":
    command, place, *rest = sys.argv[1:]
    if command == "make":
        make(
            Path(place), Path(rest[0]), Path(rest[1]) if rest[1] else None, int(rest[2])
        )
    else:
        mark(Path(place), Path(rest[0]) if rest else None)
