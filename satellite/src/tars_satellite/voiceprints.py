"""Making voiceprints of a request while it is being spoken."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
import logging
from pathlib import Path
from threading import Thread
from typing import Any

from . import voice_model
from .errors import SatelliteError
from .protocol import (
    MIC_BYTES_PER_MS,
    Message,
    VoiceModel,
    Voiceprint,
    VoiceStarted,
    VoiceStopped,
)
from .samples import from_bytes
from .voice_model import Embedder

_LOGGER = logging.getLogger(__name__)

OFF = "off"
_RETRY_S = 600
_SHORTEST_MS = 250
_WHILE_SPEAKING_MS = (800, 1600, 3200)
# The longer it is, the more of it could be somebody else.
LONGEST_MS = 6000


class Voiceprints:
    """One is made at every pause, and a few before the first, off the audio's path."""

    def __init__(self, embedder: Embedder | None = None) -> None:
        self._embedder = embedder
        self._problem = ""
        self._job: asyncio.Future[Any] | None = None
        self.report: Callable[[Message], None] = lambda _: None
        self.begin(0)

    def describe(self) -> VoiceModel:
        """Return which model is in use, or why none is."""
        return VoiceModel(self._embedder.name if self._embedder else "", self._problem)

    async def load(self, setting: str, folder: Path) -> None:
        """Get the model, trying again now and then: a Pi can boot before its network."""
        while setting.lower() != OFF and not self._embedder:
            try:
                self._embedder, self._problem = await _loaded(setting, folder), ""
            except SatelliteError as err:
                if not self._problem:
                    _LOGGER.warning("Everyone is a guest here. %s", err)
                self._problem = str(err)
            self.report(self.describe())
            await asyncio.sleep(0 if self._embedder else _RETRY_S)

    def begin(self, stream: int) -> None:
        """Start on a new microphone stream."""
        self._stream = stream
        self._pcm, self._speech = bytearray(), bytearray()
        self._since_ms: int | None = None
        self._marks_ms = list(_WHILE_SPEAKING_MS)
        self._wanted: tuple[bytes, int] | None = None

    def take(self, frame: bytes, change: VoiceStarted | VoiceStopped | None) -> None:
        """Take the stream's next frame, and what it showed."""
        self._pcm += frame
        if isinstance(change, VoiceStarted):
            self._since_ms = change.timestamp
        if self._since_ms is None or not self._embedder:
            return
        has_stopped = isinstance(change, VoiceStopped)
        until_ms = (
            change.timestamp
            if change and has_stopped
            else len(self._pcm) // MIC_BYTES_PER_MS
        )
        length_ms = len(self._speech) // MIC_BYTES_PER_MS + until_ms - self._since_ms
        if not (has_stopped or (self._marks_ms and length_ms >= self._marks_ms[0])):
            return
        speech = (
            self._speech
            + self._pcm[self._since_ms * MIC_BYTES_PER_MS : until_ms * MIC_BYTES_PER_MS]
        )
        self._marks_ms = [mark for mark in self._marks_ms if mark > length_ms]
        if has_stopped:
            self._speech, self._since_ms = speech, None
        if _SHORTEST_MS <= length_ms <= LONGEST_MS:
            self._wanted = bytes(speech), until_ms
            self._work()

    def _work(self) -> None:
        if self._job or not (self._wanted and self._embedder):
            return
        (speech, until_ms), self._wanted, stream = self._wanted, None, self._stream
        job = asyncio.get_running_loop().run_in_executor(
            None, self._embedder.embed, from_bytes(speech)
        )

        def done(_: object) -> None:
            self._job = None
            speech_ms = len(speech) // MIC_BYTES_PER_MS
            self.report(Voiceprint(stream, until_ms, speech_ms, job.result().tobytes()))
            self._work()

        job.add_done_callback(done)
        self._job = job


async def _loaded(setting: str, folder: Path) -> Embedder:
    """On a thread that nothing joins, so that a download never holds up the exit."""
    future: Future[Embedder] = Future()
    future.set_running_or_notify_cancel()

    def load() -> None:
        try:
            future.set_result(voice_model.load(setting, folder))
        except SatelliteError as err:
            future.set_exception(err)

    Thread(target=load, daemon=True).start()
    return await asyncio.wrap_future(future)
