"""Using the local speech servers to play a person."""

from pathlib import Path
import subprocess

import numpy as np
import soxr
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.tts import Synthesize

from tars_satellite.wake import WakeWord

from .processes import HOST, DemoError
from .sound import RATE

WAKE_WORD = "hey_jarvis"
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
    return WakeWord(WAKE_WORD).hears(bytes(4 * RATE) + pcm + bytes(RATE))


async def wake_word(port: int) -> bytes:
    """Return a reading of the wake word that wakes. Piper's differ each time."""
    for _ in range(10):
        if wakes(pcm := await synthesise(port, "Hey Jarvis,")):
            return pcm
    raise DemoError("Piper could not say the wake word clearly.")


def read(path: Path) -> bytes:
    """Return a sound file of any format as 16 kHz audio."""
    command = [
        "ffmpeg",
        "-v",
        "error",
        "-i",
        f"file:{path}",
        "-ac",
        "1",
        "-ar",
        str(RATE),
    ]
    result = subprocess.run(
        [*command, "-f", "s16le", "-"], capture_output=True, check=False
    )
    if result.returncode:
        raise DemoError(f"Cannot read {path}: {result.stderr.decode().strip()}")
    return result.stdout
