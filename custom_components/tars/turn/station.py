"""What a turn needs of a microphone and speaker, whatever they are attached to."""

import asyncio
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol

from ..providers.base import Audio
from .recording import Recording


@dataclass(eq=False)
class Clip:
    """A sentence or a sound on its way to the speaker. The station fills in its fate."""

    text: str
    duration_ms: float = 0
    started_at: float | None = None
    """The event loop's time."""
    cut_at_ms: int | None = None
    over: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def heard(self) -> str:
        """The words that came out, in proportion if it was cut."""
        if self.started_at is None:
            return ""
        if self.over.is_set() and self.cut_at_ms is None:
            return self.text
        played_ms = (asyncio.get_running_loop().time() - self.started_at) * 1000
        if self.cut_at_ms is not None:
            played_ms = self.cut_at_ms
        words = self.text.split()
        return " ".join(words[: int(len(words) * played_ms / max(self.duration_ms, 1))])


class Station(Protocol):
    """A room's microphone and speaker."""

    @property
    def wake_phrase(self) -> str:
        """What wakes it."""

    @property
    def can_listen(self) -> bool:
        """Whether its microphone is there and not muted."""

    @property
    def is_audible(self) -> bool:
        """Whether its volume is above nothing."""

    def at_alarm_volume(self) -> AbstractContextManager[None]:
        """Play at the alarms' own volume while the context lasts."""

    def attend(self, seconds: int) -> None:
        """Listen a while longer for the keywords, which send no audio anywhere."""

    def stand_down(self) -> None:
        """Stop waiting for an answer to the wake word."""

    def listen(
        self, recording: Recording, *, is_ambient: bool = False
    ) -> AbstractContextManager[None]:
        """Fill a recording from the microphone while the context lasts."""

    def play(self, clip: Clip, audio: Audio) -> None:
        """Send more of a clip. Its first audio queues it behind the others."""

    def end(self) -> None:
        """Mark the last clip whole."""

    def hush(self) -> None:
        """Stop playing."""
