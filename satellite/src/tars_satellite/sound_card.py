"""The microphone and the speaker, through PortAudio."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass
import queue
from threading import Event, Thread
from typing import Any, Literal

import numpy as np
import sounddevice
import soxr

from . import cues
from .errors import SatelliteError
from .playback import Playback, Report
from .protocol import MIC_RATE
from .samples import Samples, from_bytes
from .satellite import Satellite
from .wake.detector import FRAME_BYTES

DEAD_DEVICE_S = 10
_CAPTURE_BLOCK_S = 0.032
_ASLEEP_BLOCKS = 4
PLAYBACK_BLOCK_S = 0.025
_BUFFER_BLOCKS = 2

Kind = Literal["input", "output"]
_NOUNS: dict[Kind, str] = {"input": "microphone", "output": "speaker"}


@dataclass(frozen=True)
class Device:
    """A sound device, with a format that it accepts."""

    index: int
    name: str
    rate: int
    channels: int


def names(kind: Kind) -> dict[int, str]:
    """Return the names of the devices of one kind, by index."""
    return {
        device["index"]: device["name"]
        for device in sounddevice.query_devices()
        if device[f"max_{kind}_channels"]
    }


def find(wanted: str, kind: Kind) -> Device:
    """Return the device whose name is or contains `wanted`; the default if it is empty."""
    noun, known = _NOUNS[kind], names(kind)
    if not known:
        raise SatelliteError(f"No {noun} was found. Plug one in.")
    if key := wanted.strip().casefold():
        found = [index for index, name in known.items() if key == name.casefold()] or [
            index for index, name in known.items() if key in name.casefold()
        ]
    else:
        found = [index for index in known if index == sounddevice.default.device[kind]]
    if len(found) != 1:
        problem = f"More than one {noun}" if found else f"No {noun}"
        choices = ", ".join(repr(known[index]) for index in found or known)
        raise SatelliteError(
            f"{problem} matches {wanted or 'default'!r}. Set '{noun}' to one of: {choices}."
        )
    return _with_format(found[0], kind)


def _with_format(index: int, kind: Kind) -> Device:
    device = sounddevice.query_devices(index)
    check = getattr(sounddevice, f"check_{kind}_settings")
    rates = [int(device["default_samplerate"]), 48_000, 44_100]
    for rate in [MIC_RATE, *rates] if kind == "input" else rates:
        for channels in (1, 2, device[f"max_{kind}_channels"]):
            try:
                check(index, channels, "int16", samplerate=rate)
            except sounddevice.PortAudioError:
                continue
            return Device(index, device["name"], rate, channels)
    raise SatelliteError(
        f"The {_NOUNS[kind]} {device['name']!r} is busy or takes no 16-bit audio. "
        "Stop what else uses it, or choose another."
    )


class SoundCard:
    """Carries audio between the devices' threads and the satellite."""

    def __init__(
        self,
        microphone: Device,
        speaker: Device,
        satellite: Satellite,
        playback: Playback,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._speaker = speaker
        self._captured: list[bytes] = []
        self._satellite = satellite
        self._playback = playback
        self._to_mic_format = _converter(microphone)
        self._blocks = {"microphone": 0, "speaker": 0}
        self._input = _open(
            sounddevice.RawInputStream, microphone, _CAPTURE_BLOCK_S, self._on_captured
        )
        self._output = _open(
            sounddevice.RawOutputStream, speaker, PLAYBACK_BLOCK_S, self._on_hungry
        )
        self._delay_s: float = self._output.latency

    async def run(self) -> None:
        """Run both devices until one stops working, which raises SatelliteError."""
        # Starting a device that has hung never returns.
        Thread(target=self._start, daemon=True).start()
        dead_s = dict.fromkeys(self._blocks, 0)
        while True:
            before = dict(self._blocks)
            await asyncio.sleep(1)
            for noun, blocks in self._blocks.items():
                dead_s[noun] = dead_s[noun] + 1 if blocks == before[noun] else 0
                if dead_s[noun] >= DEAD_DEVICE_S:
                    raise _dead(noun)

    def _start(self) -> None:
        self._input.start()
        self._output.start()

    def _on_captured(self, block: Any, *_: object) -> None:
        self._blocks["microphone"] += 1
        self._captured.append(bytes(block))
        # Asleep, most of the cost is in waking the loop at all, so it is woken less.
        is_busy = self._satellite.is_awake or self._playback.is_playing
        if is_busy or len(self._captured) >= _ASLEEP_BLOCKS:
            self._loop.call_soon_threadsafe(self._hear, b"".join(self._captured))
            self._captured.clear()

    def _hear(self, pcm: bytes) -> None:
        self._satellite.hear(self._to_mic_format(pcm))

    def _on_hungry(self, block: Any, count: int, *_: object) -> None:
        self._blocks["speaker"] += 1
        samples, reports = self._playback.pull(count)
        if samples is None:
            block[:] = bytes(len(block))
        else:
            block[:] = samples.repeat(self._speaker.channels).tobytes()
        if samples is not None or reports:
            self._loop.call_soon_threadsafe(self._on_pulled, samples, reports)

    def _on_pulled(self, samples: Samples | None, reports: list[Report]) -> None:
        if samples is not None:
            self._satellite.spoke(samples)
        # The block has yet to pass through the device's own buffer.
        for report in reports:
            self._loop.call_later(self._delay_s, self._satellite.report, report)


def frames(microphone: Device) -> Iterator[bytes]:
    """Yield a microphone's audio in the detector's frames, with no speaker and no network."""
    blocks: queue.Queue[bytes] = queue.Queue()
    convert, pending = _converter(microphone), b""
    stream = _open(
        sounddevice.RawInputStream,
        microphone,
        _CAPTURE_BLOCK_S,
        lambda block, *_: blocks.put(bytes(block)),
    )
    stream.start()
    while True:
        try:
            pending += convert(blocks.get(timeout=DEAD_DEVICE_S))
        except queue.Empty:
            raise _dead("microphone") from None
        while len(pending) >= FRAME_BYTES:
            yield pending[:FRAME_BYTES]
            pending = pending[FRAME_BYTES:]


def play_cue(speaker: Device) -> None:
    """Play the wake's tone three times, with no microphone and no network."""
    cue = np.pad(cues.wake_cue(speaker.rate), (0, speaker.rate // 4))
    playback, is_over = Playback(speaker.rate), Event()
    playback.sound(np.tile(cue, 3))

    def fill(block: Any, count: int, *_: object) -> None:
        samples, _reports = playback.pull(count)
        block[:] = (
            bytes(len(block))
            if samples is None
            else samples.repeat(speaker.channels).tobytes()
        )
        if samples is None:
            is_over.set()

    stream = _open(sounddevice.RawOutputStream, speaker, PLAYBACK_BLOCK_S, fill)
    stream.start()
    if not is_over.wait(DEAD_DEVICE_S):
        raise _dead("speaker")


def _converter(microphone: Device) -> Callable[[bytes], bytes]:
    """Return what turns a microphone's blocks into 16 kHz mono."""
    resampler = soxr.ResampleStream(microphone.rate, MIC_RATE, 1, "int16", "LQ")

    def convert(pcm: bytes) -> bytes:
        samples = from_bytes(pcm)[:: microphone.channels].copy()
        is_at_rate = microphone.rate == MIC_RATE
        return bytes(
            (samples if is_at_rate else resampler.resample_chunk(samples)).data
        )

    return convert


def _dead(noun: str) -> SatelliteError:
    return SatelliteError(
        f"The {noun} has moved no audio for {DEAD_DEVICE_S} s. Check that it is plugged in."
    )


def _open(stream: Any, device: Device, block_s: float, callback: object) -> Any:
    try:
        return stream(
            device=device.index,
            samplerate=device.rate,
            channels=device.channels,
            dtype="int16",
            blocksize=round(device.rate * block_s),
            latency=block_s * _BUFFER_BLOCKS,
            callback=callback,
        )
    except sounddevice.PortAudioError as err:
        raise SatelliteError(
            f"Cannot open {device.name!r}: {err}. Stop what else uses it."
        ) from err
