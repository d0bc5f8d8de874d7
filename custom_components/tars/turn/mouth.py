"""Playing clips one after another, and knowing what was really heard."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from types import TracebackType
from typing import Self

from ..providers.base import Audio
from .station import Clip, Station

_LATE_PLAYBACK_S = 10


class Mouth:
    """The speaker for the length of one reply. Leaving early silences it."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self.clips: list[Clip] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if not all(clip.over.is_set() for clip in self.clips):
            self._station.hush()

    async def play(self, text: str, audio: AsyncGenerator[Audio]) -> None:
        """Send a clip, and return once it is the one playing, so the next can be made."""
        clip = Clip(text)
        try:
            async with aclosing(audio):
                async for chunk in audio:
                    if not clip.duration_ms:
                        self.clips.append(clip)
                    clip.duration_ms += chunk.duration_ms
                    self._station.play(clip, chunk)
        finally:
            if clip.duration_ms:
                self._station.end()
        await self._wait(self.clips[:-1])

    async def finish(self) -> None:
        """Return when the last sample has left the speaker; TimeoutError if it never does."""
        await self._wait(self.clips)

    @property
    def said(self) -> str:
        """The words that have come out of the speaker."""
        return " ".join(filter(None, (clip.heard for clip in self.clips)))

    async def _wait(self, clips: list[Clip]) -> None:
        for clip in clips:
            async with asyncio.timeout(clip.duration_ms / 1000 + _LATE_PLAYBACK_S):
                await clip.over.wait()
