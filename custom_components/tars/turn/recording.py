"""What the microphone has sent so far. Its length is the turn's clock."""

import asyncio
from collections.abc import AsyncGenerator
import math

from ..concurrency import Changes
from ..people.voices import Voiceprint
from ..providers.base import HEARING_BYTES_PER_MS

_LEAD_IN_MS = 320
_SAME_SPEECH_S = 0.35
_CLIP_MS = 4000
_VOICEPRINT_DEADLINE_S = 2


class Recording:
    """Audio, with the times at which the satellite heard a voice start and stop."""

    def __init__(self, changes: Changes) -> None:
        self.changes = changes
        self._pcm = bytearray()
        self.first_speech_ms: int | None = None
        self.speech_end_ms = 0
        self.is_speaking = False
        self._started_at = self._ended_at = -math.inf
        self.expects_voiceprint = False
        self.voiceprint: Voiceprint | None = None
        self._voiceprint_ms = -1
        self._patience_s = _VOICEPRINT_DEADLINE_S

    def add(self, pcm: bytes) -> None:
        """Append audio."""
        self._pcm += pcm
        self.changes.notify()

    def voice_started(self, at_ms: int) -> None:
        """Note that someone is speaking."""
        if self.first_speech_ms is None:
            self.first_speech_ms = at_ms
            self._started_at = self._moment(at_ms)
        self.is_speaking = True
        self.changes.notify()

    def voice_stopped(self, at_ms: int) -> None:
        """Note that they have paused. The frame that showed it follows, and notifies."""
        self.speech_end_ms = at_ms
        self._ended_at = self._moment(at_ms)
        self.is_speaking = False

    def coincides_with(self, other: Recording) -> bool:
        """Whether the speech in both began, or ended, at the same moment."""
        apart = self._started_at - other._started_at, self._ended_at - other._ended_at
        return any(abs(seconds) < _SAME_SPEECH_S for seconds in apart)

    def _moment(self, at_ms: int) -> float:
        return asyncio.get_running_loop().time() - (self.length_ms - at_ms) / 1000

    def add_voiceprint(self, voiceprint: Voiceprint, until_ms: int) -> None:
        """Take the voiceprint of the speech up to a point."""
        self.voiceprint, self._voiceprint_ms = voiceprint, until_ms
        self.changes.notify()

    async def whole_voiceprint(self) -> Voiceprint | None:
        """Return the voiceprint of all the speech, if it is there or comes soon."""
        if not self.expects_voiceprint:
            return None
        is_whole = await self.changes.until(
            lambda: not self.is_speaking and self._voiceprint_ms >= self.speech_end_ms,
            self._patience_s,
        )
        if is_whole:
            return self.voiceprint
        # The satellite makes none of a long speech, so one wait in vain is enough.
        self._patience_s = 0
        return None

    @property
    def has_speech(self) -> bool:
        """Whether anyone has spoken."""
        return self.first_speech_ms is not None

    @property
    def length_ms(self) -> int:
        """How much audio there is."""
        return len(self._pcm) // HEARING_BYTES_PER_MS

    @property
    def quiet_ms(self) -> int:
        """How long the room has been heard to be silent."""
        return 0 if self.is_speaking else max(0, self.length_ms - self.speech_end_ms)

    @property
    def utterance_ms(self) -> int:
        """Where the audio worth sending on begins: just before the first speech."""
        return max(0, (self.first_speech_ms or 0) - _LEAD_IN_MS)

    @property
    def clip(self) -> bytes:
        """The start of the speech, enough to know a voice by."""
        length_ms = min(
            _CLIP_MS,
            max(self.speech_end_ms - self.utterance_ms, _LEAD_IN_MS) + _LEAD_IN_MS,
        )
        return self.since(self.utterance_ms)[: length_ms * HEARING_BYTES_PER_MS]

    def since(self, start_ms: int) -> bytes:
        """Return the audio from a point on."""
        return bytes(self._pcm[start_ms * HEARING_BYTES_PER_MS :])

    async def follow(self, start_ms: int) -> AsyncGenerator[bytes]:
        """Yield the audio from a point on, and then the rest as it comes."""
        sent = start_ms * HEARING_BYTES_PER_MS
        while True:
            while len(self._pcm) <= sent:
                await self.changes.next()
            fresh = bytes(self._pcm[sent:])
            sent += len(fresh)
            yield fresh
