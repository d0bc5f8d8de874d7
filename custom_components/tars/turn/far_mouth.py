"""A reply through a better speaker than the satellite's own."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
import logging
import math
from types import TracebackType
from typing import override

from ..concurrency import streamed
from ..delivery.loudspeaker import Loudspeaker
from ..delivery.outlet import UnheardError
from ..providers.base import Audio
from .mouth import Mouth
from .station import Clip, Station

_LOGGER = logging.getLogger(__name__)

# A player takes a second or so to start, so it gets whole replies where it can.
_GATHER_S = 1


class FarMouth(Mouth):
    """Whatever that speaker does not play comes out of the satellite."""

    def __init__(self, station: Station, speaker: Loudspeaker) -> None:
        super().__init__(station)
        self._speaker: Loudspeaker | None = speaker
        self._waiting: list[tuple[str, Audio]] = []
        self._is_whole = asyncio.Event()
        self._playing: asyncio.Task[None] | None = None

    @override
    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._playing:
            self._playing.cancel()
        super().__exit__(kind, error, traceback)

    @override
    async def play(self, text: str, audio: AsyncGenerator[Audio]) -> None:
        if not text:
            await super().play(text, audio)
            return
        async with aclosing(audio):
            chunks = [chunk async for chunk in audio]
        if chunks:
            pcm = b"".join(chunk.pcm for chunk in chunks)
            self._waiting.append((text, Audio(chunks[0].rate, pcm)))
        if not self._playing or self._playing.done():
            self._playing = asyncio.create_task(self._play_waiting(), name="tars reply")

    @override
    async def finish(self) -> None:
        self._is_whole.set()
        if self._playing:
            await self._playing
        await super().finish()

    async def _play_waiting(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_whole.wait(), _GATHER_S)
        while self._waiting:
            rate = self._waiting[0][1].rate
            texts, pcm = [], b""
            while self._waiting and self._waiting[0][1].rate == rate:
                text, audio = self._waiting.pop(0)
                texts.append(text)
                pcm += audio.pcm
            await self._say(" ".join(texts), Audio(rate, pcm))

    async def _say(self, text: str, audio: Audio) -> None:
        clip = Clip(text, audio.duration_ms)

        def on_start() -> None:
            clip.started_at = asyncio.get_running_loop().time()
            self.clips.append(clip)
            self._station.attend(math.ceil(clip.duration_ms / 1000))

        if self._speaker:
            try:
                await self._speaker.play(audio, on_start)
            except UnheardError as err:
                _LOGGER.warning(
                    "Cannot reply through %s: %s", self._speaker.entity_id, err
                )
                self._speaker = None
            else:
                clip.over.set()
                return
        await super().play(text, streamed(audio))
