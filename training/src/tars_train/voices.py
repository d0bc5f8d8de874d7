"""Synthetic speakers. Flite is kept out of training whole, and the others by voice."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
import json
from pathlib import Path
import shutil
import subprocess
import tarfile
import tempfile
import unicodedata

from huggingface_hub import hf_hub_download
import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
import soxr

from tars_satellite import sound_files
from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples, energies

from .errors import TrainingError
from .sounds import Sounds, Split, Wave, to_samples
from .wording import ACCENTS, Line, one_letter_each, phonemes
from .workshop import Random, Workshop

_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_KOKORO_VOICES = "kokoro-js@1.2.1"
_KOKORO_RATE = 24_000
_PIPER = {
    "en/en_US/john/medium/en_US-john-medium.onnx": 0.45,
    "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx": 0.45,
    "en/en_GB/cori/high/en_GB-cori-high.onnx": 0.1,
}
_ESPEAK = [
    "Alex",
    "Alicia",
    "Andrea",
    "Andy",
    "Annie",
    "Denis",
    "Gene",
    "Hugo",
    "Jacky",
    "Lee",
    "Michael",
    "Mike",
    "adam",
    "anika",
    "aunty",
    "belinda",
    "benjamin",
    "caleb",
    "david",
    "ed",
    "edward",
    "f1",
    "f2",
    "f3",
    "f4",
    "f5",
    "grandma",
    "grandpa",
    "iven",
    "john",
    "klatt",
    "klatt2",
    "klatt3",
    "linda",
    "m1",
    "m2",
    "m3",
    "m4",
    "m5",
    "m6",
    "m7",
    "max",
    "paul",
    "quincy",
    "rob",
    "robert",
    "steph",
    "steph2",
    "zac",
]
_FLITE = ("awb", "kal16", "rms", "slt")
_BATCH = 25
_LONGEST = MIC_RATE * 3 // 2
_BLOCK = MIC_RATE // 100
_BELOW_LOUDEST = 10 ** (-32 / 10)


@dataclass(frozen=True)
class Cast:
    """The speakers of one side of the split."""

    split: Split
    downloads: Path
    only: tuple[str, ...] = ()
    """Some of Kokoro's voices, in place of all on that side."""

    def read(
        self,
        workshop: Workshop,
        title: str,
        lines: Sequence[Line],
        counts: Mapping[str, int],
        without: Collection[Line] = (),
    ) -> Sounds:
        """Have each synthesiser read so many lines, going round them, and leave some out."""
        jobs = []
        for engine, count in counts.items():
            self._prepare(engine)
            usable = [
                line for line in lines if line.text or engine in ("kokoro", "piper")
            ]
            order = workshop.random(f"{title} {engine}").permutation(len(usable))
            share = [usable[index] for index in np.resize(order, count)]
            jobs += [
                (self, engine, share[n : n + _BATCH]) for n in range(0, count, _BATCH)
            ]
        batches = workshop.share_out(title, _read, jobs)
        # Now and then a synthesiser rambles on after its line.
        return Sounds.of(
            sound
            for (*_, read), batch in zip(jobs, batches, strict=True)
            for line, sound in zip(read, batch, strict=True)
            if len(sound) < _LONGEST and line not in without
        )

    def _prepare(self, engine: str) -> None:
        if engine == "kokoro":
            _kokoro_voices(self.downloads)
            _download(_KOKORO, "onnx/model.onnx")
        elif engine == "piper":
            for name in _PIPER:
                _download("rhasspy/piper-voices", name)
        elif not shutil.which(engine):
            raise TrainingError(f"{engine} is missing. Run: sudo apt install {engine}")


def _read(random: Random, cast: Cast, engine: str, lines: Sequence[Line]) -> Sounds:
    return Sounds.of(_trimmed(_ENGINES[engine](line, cast, random)) for line in lines)


def _trimmed(wave: Wave) -> Samples:
    samples = to_samples(wave)
    levels = energies(samples[: len(samples) // _BLOCK * _BLOCK], _BLOCK)
    loud = np.flatnonzero(levels >= levels.max() * _BELOW_LOUDEST)
    return samples[max(0, loud[0] - 3) * _BLOCK : (loud[-1] + 1) * _BLOCK]


def _ipa(line: Line, random: Random) -> str:
    ipa = line.phonemes or phonemes(line.text, str(random.choice(ACCENTS)))
    if random.random() < 0.2:
        ipa = ipa.replace(" ", ", ", 1)
    return ipa + str(random.choice([".", ".", "!", "?", ","]))


def _kokoro(line: Line, cast: Cast, random: Random) -> Wave:
    session, vocabulary = _kokoro_model()
    ipa = one_letter_each(_ipa(line, random))
    tokens = [vocabulary[sound] for sound in ipa if sound in vocabulary]
    voices = [
        v
        for name, v in _kokoro_voices(cast.downloads).items()
        if (name in cast.only if cast.only else Split.of(name) is cast.split)
    ]
    # A style belongs to a length of text. Borrowing a longer one's varies the delivery.
    row = len(tokens) + int(random.choice([0, 0, 10, 30]))
    picked = np.stack([voices[n][row] for n in random.integers(len(voices), size=2)])
    lean = random.uniform(-0.2, 0.5)
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]]),
        "style": (np.array([[1 - lean, lean]]) @ picked).astype(np.float32),
        "speed": random.uniform(0.8, 1.35, 1).astype(np.float32),
    }
    return np.asarray(
        soxr.resample(session.run(None, inputs)[0][0], _KOKORO_RATE, MIC_RATE)
    )


def _piper(line: Line, _: Cast, random: Random) -> Wave:
    voice = _piper_voice(str(random.choice(list(_PIPER), p=list(_PIPER.values()))))
    delivery = SynthesisConfig(
        length_scale=random.uniform(0.85, 1.4),
        noise_scale=random.uniform(0.3, 0.8),
        noise_w_scale=random.uniform(0.3, 0.9),
    )
    ids = voice.phonemes_to_ids(list(unicodedata.normalize("NFD", _ipa(line, random))))
    wave = voice.phoneme_ids_to_audio(ids, delivery)
    return np.asarray(soxr.resample(wave, voice.config.sample_rate, MIC_RATE))


def _espeak(line: Line, cast: Cast, random: Random) -> Wave:
    variant = random.choice([name for name in _ESPEAK if Split.of(name) is cast.split])
    voice = f"{random.choice([*ACCENTS, 'en-029', 'en-us-nyc'])}+{variant}"
    delivery = "-s", str(random.integers(120, 200)), "-p", str(random.integers(25, 80))
    return _run(line, "espeak-ng", "-v", voice, *delivery, "-w")


def _flite(line: Line, _: Cast, random: Random) -> Wave:
    pace = f"duration_stretch={random.uniform(0.85, 1.3):.2f}"
    return _run(
        line, "flite", "-voice", str(random.choice(_FLITE)), "--setf", pace, "-o"
    )


def _run(line: Line, *command: str) -> Wave:
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(
            [*command, file.name], input=f"{line.text.lower()}.", text=True, check=True
        )
        return sound_files.read(Path(file.name)).astype(np.float32)


_ENGINES: dict[str, Callable[[Line, Cast, Random], Wave]] = {
    "kokoro": _kokoro,
    "piper": _piper,
    "espeak-ng": _espeak,
    "flite": _flite,
}


@cache
def _download(repository: str, name: str) -> Path:
    try:
        return Path(hf_hub_download(repository, name))
    except OSError as err:
        raise TrainingError(f"Cannot download {name} from {repository}: {err}") from err


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options)


@cache
def _kokoro_model() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    tokenizer = json.loads(_download(_KOKORO, "tokenizer.json").read_bytes())
    return _session(_download(_KOKORO, "onnx/model.onnx")), tokenizer["model"]["vocab"]


@cache
def _kokoro_voices(downloads: Path) -> dict[str, Wave]:
    """The voice vectors, from the package that Kokoro's makers publish them in."""
    if not any(downloads.glob("kokoro-js-*.tgz")):
        if not shutil.which("npm"):
            raise TrainingError(
                "Kokoro's voices come by npm. Run: sudo apt install npm"
            )
        downloads.mkdir(parents=True, exist_ok=True)
        pack = ["npm", "pack", "--silent", _KOKORO_VOICES]
        if subprocess.run(
            pack, cwd=downloads, stdout=subprocess.DEVNULL, check=False
        ).returncode:
            raise TrainingError(
                f"npm could not fetch {_KOKORO_VOICES}. Check the network."
            )
    with tarfile.open(next(downloads.glob("kokoro-js-*.tgz"))) as archive:
        return {
            Path(member.name).stem: np.frombuffer(file.read(), np.float32).reshape(
                -1, 256
            )
            for member in archive
            if member.name.endswith(".bin") and (file := archive.extractfile(member))
        }


@cache
def _piper_voice(name: str) -> PiperVoice:
    config = json.loads(_download("rhasspy/piper-voices", f"{name}.json").read_bytes())
    session = _session(_download("rhasspy/piper-voices", name))
    return PiperVoice(session=session, config=PiperConfig.from_dict(config))
