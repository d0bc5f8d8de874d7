"""A room around the real satellite: an ideal sound card whose every sample has a time."""

import asyncio
from dataclasses import dataclass
from functools import cache
import math
from pathlib import Path

import numpy as np
import soundfile

from tars_satellite import identity
from tars_satellite.ears import Ears
from tars_satellite.playback import Playback
from tars_satellite.satellite import Satellite
from tars_satellite.server import PairedServer, PlainServer
from tars_satellite.vitals import Gauges
from tars_satellite.voiceprints import Voiceprints
from tars_satellite.wake.library import DEFAULT, Library

from .base import HOST, now, sleep_until
from .talk import RATE, Utterance

CAPTURE_BLOCK = 512
_ECHO_GAIN = 0.3
_HISS = 4
_AUDIBLE = 100
_S_PER_WORD = 0.25


@cache
def sound(name):
    path = Path(__file__).parents[1] / "sounds" / f"{name}.flac"
    return soundfile.read(path, dtype="int16")[0]


def speech_for(text):
    """Return unbroken speech of about the right length. Its words are another matter."""
    length = round(max(2, len(text.split())) * _S_PER_WORD * RATE)
    return np.resize(sound("egg")[RATE // 10 : -RATE // 4], length)


@dataclass(frozen=True)
class Block:
    at: float
    samples: np.ndarray
    reading: tuple[int, str] | None


class Room:
    """The microphone hears what people say, a little hiss, and the speaker."""

    def __init__(
        self,
        folder,
        talk,
        voicebook,
        *,
        name="Kitchen",
        plain=False,
        speaker_block=CAPTURE_BLOCK,
        embedder=None,
        on_the_beat=True,
    ):
        self._folder = folder
        self.identity = identity.load(folder)
        self.playback = Playback(RATE)
        self.ears = Ears(Library(folder), DEFAULT, RATE)
        self.voiceprints = Voiceprints(embedder)
        self.satellite = Satellite(self.ears, self.playback, self.voiceprints)
        self.echo_delay_s = 0
        self.port = 0
        self.played = []
        self.speaker_is_late = False
        self._talk = talk
        self._voicebook = voicebook
        self.name = name
        self._plain = plain
        # Where in a block a sound begins can change what the detectors make of it.
        self._beat = CAPTURE_BLOCK if on_the_beat else 1
        self._speaker_block = speaker_block
        self._air = []
        self._hiss = np.random.default_rng(0).normal(0, _HISS, RATE * 4)

    async def __aenter__(self):
        await self.plug_in()
        self._origin = now()
        self._tasks = [
            asyncio.create_task(run) for run in (self._capture(), self._play())
        ]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.unplug()

    async def plug_in(self):
        server = (
            PlainServer(self.satellite, self.name)
            if self._plain
            else PairedServer(
                self.satellite, self.name, self.identity.key, Gauges(self._folder)
            )
        )
        tls = None if self._plain else self.identity.tls
        self._connections = []

        async def handle(reader, writer):
            self._connections.append(writer.transport)
            await server.handle(reader, writer)

        self._server = await asyncio.start_server(handle, HOST, self.port, ssl=tls)
        self.port = self._server.sockets[0].getsockname()[1]

    def lose_power(self):
        """Go quiet without closing any connection."""
        self._server.close()
        for connection in self._connections:
            connection.pause_reading()
            connection.abort = lambda: None

    async def lag(self, seconds):
        """Have all that Home Assistant sends arrive late."""
        for connection in (
            open_ones := [c for c in self._connections if not c.is_closing()]
        ):
            connection.pause_reading()
        await asyncio.sleep(seconds)
        for connection in open_ones:
            if not connection.is_closing():
                connection.resume_reading()

    async def unplug(self):
        self._server.close()
        self._server.abort_clients()
        await self._server.wait_closed()

    async def say(self, *parts):
        """Make sounds one after another, and return when the last one ended.

        A part is a pause in seconds, a text, samples, or a text with its samples.
        """
        at = self._next_beat()
        for part in parts:
            if isinstance(part, int | float):
                at += part
                continue
            if isinstance(part, str):
                part = part, speech_for(part)
            text, samples = part if isinstance(part, tuple) else ("", part)
            self._air.append((round((at - self._origin) * RATE), samples))
            start, at = at, at + len(samples) / RATE
            if text:
                self._talk.utterances.append(Utterance(text, start, at))
        await sleep_until(at)
        return at

    def overhear(self, samples, after_s=0):
        """Have a sound from elsewhere reach this microphone too."""
        at = self._next_beat() + after_s
        self._air.append((round((at - self._origin) * RATE), samples))

    async def ask(self, *parts):
        """The same after the wake word."""
        return await self.say(sound("wake"), 0.15, *parts)

    def heard(self, since=0):
        """Return the stand-in voice's words that have come out of the speaker."""
        readings = (b.reading for b in self.played if b.at >= since and b.reading)
        return " ".join(text for _, text in dict.fromkeys(readings))

    def first_sound(self, since):
        """Return the time of the first audible sample after a moment, if there is one."""
        for block in self.played:
            if block.at >= since and len(
                loud := np.flatnonzero(abs(block.samples) > _AUDIBLE)
            ):
                return block.at + loud[0] / RATE
        return None

    def _next_beat(self):
        beats = math.ceil(round((now() - self._origin) * RATE) / self._beat)
        return self._origin + beats * self._beat / RATE

    async def _capture(self):
        start = 0
        while True:
            end = start + CAPTURE_BLOCK
            await sleep_until(self._origin + end / RATE)
            block = self._hiss.take(range(start, end), mode="wrap")
            self._air = [(at, air) for at, air in self._air if at + len(air) > start]
            for at, air in self._air:
                part = air[max(0, start - at) : max(0, end - at)]
                block[max(0, at - start) :][: len(part)] += part
            self.satellite.hear(block.clip(-32768, 32767).astype(np.int16).tobytes())
            start = end

    async def _play(self):
        start = 0
        while True:
            start += self._speaker_block
            await sleep_until(self._origin + start / RATE)
            if self.speaker_is_late:
                continue
            samples, reports = self.playback.pull(self._speaker_block)
            if samples is not None:
                gain = (self.playback.volume / 100) ** 2 or 1
                self.played.append(
                    Block(now(), samples, self._voicebook.read(samples, gain))
                )
                echo_at = start + round(self.echo_delay_s * RATE)
                self._air.append((echo_at, samples * _ECHO_GAIN))
                self.satellite.spoke(samples)
            for report in reports:
                self.satellite.report(report)
