"""Real speech, music and noise, and simulated rooms, split by voice and by recording."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
import shutil
import subprocess
import tempfile

import joblib
import numpy as np
import pyroomacoustics

from tars_satellite import sound_files
from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples

from .errors import TrainingError
from .sounds import Sounds, Split, to_samples
from .workshop import Random, Workshop

# The English and Spanish prompts are one woman's voice, so they stay on one side.
_PROMPTS = {
    "en": Split.TRAIN,
    "es": Split.TRAIN,
    "ru": Split.TRAIN,
    "fr": Split.VALIDATE,
    "it": Split.TEST,
}
# The same people speak in several of these folders, so all of them stay out of training.
_ONLY_FOR_TESTS = (
    "speakers/household",
    "commands",
    "wake-phrases/smart-mirror",
    "wake-phrases/view-glass",
)
_STRANGERS = "audio/speakers/strangers"
_SUFFIXES = {".flac", ".g722", ".m4a", ".mp3", ".ogg", ".opus", ".wav"}
_ROOMS = {Split.TRAIN: 120, Split.VALIDATE: 20, Split.TEST: 20}
_HIGHEST_REFLECTION = 24


@dataclass(frozen=True)
class Material:
    """One side of the split. None of it holds a wake phrase."""

    speech: Sounds
    music: Sounds
    noise: Sounds
    rooms: Sounds


def gather(workshop: Workshop, data: Path | None) -> tuple[str, dict[Split, Material]]:
    """Fetch the public material, and add what a data folder holds. Its name comes first."""
    extra = list(_in_data(data)) if data else []
    if data and not extra:
        raise TrainingError(
            f"{data} has no sound files in audio/speakers/strangers or audio/noise."
        )
    name = joblib.hash([(path.name, path.stat().st_size) for *_, path in extra])[:8]
    return name, workshop.keep(f"material-{name}", _gather, workshop, extra)


def sound_files_in(folder: Path) -> list[Path]:
    """Return the sound files under a folder."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)
    return sorted(path for path in found if not path.name.startswith("."))


def strangers(data: Path, split: Split) -> list[Path]:
    """Return a data folder's recordings of English by the speakers of one side."""
    return [p for p in sound_files_in(data / _STRANGERS) if _side_of(p) is split]


def _side_of(recording: Path) -> Split:
    return Split.of(recording.stem.partition("-")[0])


def rooms(random: Random, count: int) -> Sounds:
    """Return impulse responses, each from its first arrival on."""
    responses = []
    for _ in range(count):
        size = random.uniform((3, 3, 2.3), (7, 6, 3))
        absorption, order = pyroomacoustics.inverse_sabine(
            random.uniform(0.2, 0.7), size
        )
        room = pyroomacoustics.ShoeBox(
            size,
            fs=MIC_RATE,
            materials=pyroomacoustics.Material(absorption),
            max_order=min(order, _HIGHEST_REFLECTION),
        )
        room.add_source(random.uniform(0.4, size - 0.4))
        room.add_microphone(random.uniform(0.3, size - 0.3))
        room.compute_rir()
        response = room.rir[0][0]
        arrival = np.argmax(np.abs(response) > np.abs(response).max() / 4)
        responses.append(to_samples(response[max(0, arrival - 8) :]))
    return Sounds.of(responses)


def _gather(
    random: Random, workshop: Workshop, extra: list[tuple[str, Split | None, Path]]
) -> dict[Split, Material]:
    sounds: dict[tuple[str, Split], list[Samples]] = defaultdict(list)
    for kind, split, path in [*_public(workshop.folder / "downloads"), *extra]:
        samples = sound_files.read(path)
        # A long noise is shared out by time.
        cuts = np.split(samples, [len(samples) * 4 // 6, len(samples) * 5 // 6])
        for side, part in (
            [(split, samples)] if split else zip(Split, cuts, strict=True)
        ):
            sounds[kind, side].append(part)
    return {
        split: Material(
            Sounds.of(sounds["speech", split]),
            Sounds.of(sounds["music", split]),
            Sounds.of(sounds["noise", split]),
            rooms(random, count),
        )
        for split, count in _ROOMS.items()
    }


def _public(folder: Path) -> Iterator[tuple[str, Split | None, Path]]:
    for language, split in _PROMPTS.items():
        for path in _debian(folder, f"asterisk-core-sounds-{language}-g722"):
            if "silence" not in path.parts:
                yield "speech", split, path
    for path in _debian(folder, "ktuberling-data"):
        yield "speech", Split.TRAIN, path
    validate, test, *train = _debian(folder, "asterisk-moh-opsound-g722")
    yield "music", Split.VALIDATE, validate
    yield "music", Split.TEST, test
    yield from (("music", Split.TRAIN, path) for path in train)


def _in_data(data: Path) -> Iterator[tuple[str, Split | None, Path]]:
    for path in sound_files_in(data / _STRANGERS):
        yield "speech", _side_of(path), path
    for path in sound_files_in(data / "audio/noise"):
        yield "noise", None, path
    for name in _ONLY_FOR_TESTS:
        yield from (
            ("speech", Split.TEST, p) for p in sound_files_in(data / "audio" / name)
        )


def _debian(folder: Path, package: str) -> list[Path]:
    """Unpack a package without installing it, and return its sounds."""
    if not (unpacked := folder / package).exists():
        if not shutil.which("apt-get"):
            raise TrainingError(
                f"Without apt-get, unpack Debian's {package} into {unpacked} yourself."
            )
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            download = [
                "apt-get",
                "-qq",
                "-oAPT::Sandbox::User=root",
                "download",
                package,
            ]
            if subprocess.run(download, cwd=scratch, check=False).returncode:
                raise TrainingError(
                    f"Cannot download {package}. Run `apt-get update` first."
                )
            (archive,) = Path(scratch).glob("*.deb")
            subprocess.run(
                ["dpkg-deb", "-x", archive, "files"], cwd=scratch, check=True
            )
            Path(scratch, "files").rename(unpacked)
    return [path for path in sound_files_in(unpacked) if not path.is_symlink()]
