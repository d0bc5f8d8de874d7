"""Finding which sound of English is being made at each moment of real speech."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tars_satellite import sound_files
from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples

from .errors import TrainingError
from .workshop import Random, Workshop

PHONES = [
    "SIL",
    "AA",
    "AE",
    "AH",
    "AO",
    "AW",
    "AY",
    "B",
    "CH",
    "D",
    "DH",
    "EH",
    "ER",
    "EY",
    "F",
    "G",
    "HH",
    "IH",
    "IY",
    "JH",
    "K",
    "L",
    "M",
    "N",
    "NG",
    "OW",
    "OY",
    "P",
    "R",
    "S",
    "SH",
    "T",
    "TH",
    "UH",
    "UW",
    "V",
    "W",
    "Y",
    "Z",
    "ZH",
]
SILENCE, UNKNOWN = 0, -1
FRAME = MIC_RATE // 100
_BATCH = 10


@dataclass(frozen=True)
class Aligned:
    """A recording, with a phone for each 10 ms and the frames at which words begin."""

    samples: Samples
    phones: NDArray[np.int8]
    word_starts: NDArray[np.int64]


def align(workshop: Workshop, paths: list[Path]) -> list[Aligned]:
    """Have Moonshine write down each recording, and PocketSphinx line the words up."""
    jobs = [(paths[start : start + _BATCH],) for start in range(0, len(paths), _BATCH)]
    return [
        one for batch in workshop.share_out("Aligning", _align, jobs) for one in batch
    ]


def _align(_: Random, paths: list[Path]) -> list[Aligned]:
    transcriber, decoder = _tools()
    found = []
    for samples in map(sound_files.read, paths):
        lines = transcriber.transcribe_without_streaming(
            (samples / 32768).tolist(), MIC_RATE
        ).lines
        words = re.findall(r"[a-z']+", " ".join(line.text for line in lines).lower())
        for word in words:
            if not decoder.lookup_word(word):
                decoder.add_word(word, "+SPN+")
        try:
            decoder.set_align_text(" ".join(words))
            _decode(decoder, samples)
            decoder.set_alignment()
            _decode(decoder, samples)
        except RuntimeError:  # The words do not fit the recording.
            continue
        phones, starts = np.full(len(samples) // FRAME + 2, SILENCE, np.int8), []
        for word in decoder.get_alignment():
            # Its frames are 25 ms long, and numbered by where they begin.
            starts.append(word.start + 1)
            for phone in word:
                number = PHONES.index(phone.name) if phone.name in PHONES else UNKNOWN
                phones[phone.start + 1 :][: phone.duration] = number
        found.append(Aligned(samples, phones, np.array(starts)))
    return found


def _decode(decoder: Any, samples: Samples) -> None:
    decoder.start_utt()
    decoder.process_raw(samples.tobytes(), full_utt=True)
    decoder.end_utt()


@cache
def _tools() -> tuple[Any, Any]:
    try:
        import moonshine_voice
        import pocketsphinx
    except ImportError as err:
        raise TrainingError("This needs: pip install './training[encoder]'") from err
    transcriber = moonshine_voice.Transcriber(
        moonshine_voice.get_assets_path() / "tiny-en",
        moonshine_voice.ModelArch.TINY,
        options={"vad_threshold": "0", "identify_speakers": "false"},
    )
    beams = {"beam": 1e-80, "wbeam": 1e-60, "pbeam": 1e-80}
    return transcriber, pocketsphinx.Decoder(
        lm=None, bestpath=False, loglevel="FATAL", **beams
    )
