"""Using the local speech servers to play a person."""

from pathlib import Path

import numpy as np
import soxr
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.tts import Synthesize

from tars_satellite import sound_files
from tars_satellite.errors import SatelliteError
from tars_satellite.protocol import Verdict
from tars_satellite.samples import from_bytes
from tars_satellite.wake.detector import Spotter, scan
from tars_satellite.wake.library import DEFAULT, Library

from .processes import HOST, DemoError
from .sound import RATE

_AUDIBLE = 130


async def synthesise(port: int, text: str) -> bytes:
    """Return Piper's reading of a text at 16 kHz, with no silence around it."""
    chunks: list[AudioChunk] = []
    async with AsyncTcpClient(HOST, port) as client:
        await client.write_event(Synthesize(text).event())
        while (event := await client.read_event()) and not AudioStop.is_type(
            event.type
        ):
            if AudioChunk.is_type(event.type):
                chunks.append(AudioChunk.from_event(event))
    if not chunks:
        raise DemoError(f"Piper made no sound of {text!r}. Give it some words.")
    samples = np.frombuffer(b"".join(chunk.audio for chunk in chunks), np.int16) // 2
    samples = soxr.resample(samples, chunks[0].rate, RATE)
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    return bytes(samples[audible[0] : audible[-1]].tobytes())


async def transcribe(port: int, pcm: bytes) -> str:
    """Return the words in 16 kHz audio."""
    async with AsyncTcpClient(HOST, port) as client:
        await client.write_event(AudioChunk(RATE, 2, 1, pcm).event())
        await client.write_event(AudioStop().event())
        event = await client.read_event()
    assert event
    return Transcript.from_event(event).text


def wakes(pcm: bytes) -> bool:
    """Whether the wake word is in some audio."""
    attempts = scan(Spotter(Library().choose(DEFAULT).pair), from_bytes(pcm))
    return any(attempt.verdict is Verdict.ACCEPTED for _, attempt in attempts)


async def wake_word(port: int) -> bytes:
    """Return a reading of the wake word that wakes. Piper's differ each time."""
    for _ in range(10):
        if wakes(pcm := await synthesise(port, "Hey Tars,")):
            return pcm
    raise DemoError("Piper could not say the wake word clearly.")


def read(path: Path) -> bytes:
    """Return a sound file of any format as 16 kHz audio."""
    try:
        return sound_files.read(path).tobytes()
    except SatelliteError as err:
        raise DemoError(err) from err
