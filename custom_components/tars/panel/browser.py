"""A browser's microphone and speaker, as a station."""

import asyncio
import base64
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import numpy as np
from pymicro_vad import MicroVad

from ..providers.base import HEARING_BYTES_PER_MS, Audio
from ..turn.recording import Recording
from ..turn.station import Clip

_FRAME_MS = 10
_FRAME_BYTES = _FRAME_MS * HEARING_BYTES_PER_MS
_SPEECH_ABOVE, _SILENCE_BELOW = 0.5, 0.3
# microVAD has no verdict on its first frames, and trails a voice at both ends.
_WARM_UP_FRAMES = 80
_ONSET_LAG_MS = 300
_BELOW_PEAK = 1 / 30


class Browser:
    """It has no Silero, so Home Assistant's own detector marks the speech."""

    wake_phrase = ""
    can_listen = is_audible = True

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._vad = MicroVad()
        self._unframed = bytearray()
        self._recording: Recording | None = None
        self._peak = 0.0
        self._sound_ms = 0
        self._clips: list[Clip] = []

    @contextmanager
    def listen(
        self, recording: Recording, *, is_ambient: bool = False
    ) -> Iterator[None]:
        """Fill a recording from the microphone while the context lasts."""
        self._vad = MicroVad()
        for _ in range(_WARM_UP_FRAMES):
            self._vad.Process10ms(bytes(_FRAME_BYTES))
        self._recording, self._peak, self._sound_ms = recording, 0, 0
        self._send({"listen": True})
        try:
            yield
        finally:
            self._recording = None
            self._unframed.clear()
            self._send({"listen": False})

    def hear(self, pcm: bytes) -> None:
        """Take 16 kHz audio. Any that was not asked for is dropped."""
        if not (recording := self._recording):
            return
        self._unframed += pcm
        while len(self._unframed) >= _FRAME_BYTES:
            frame = bytes(self._unframed[:_FRAME_BYTES])
            del self._unframed[:_FRAME_BYTES]
            score, at_ms = self._vad.Process10ms(frame), recording.length_ms
            level = float(np.frombuffer(frame, "<i2").std())
            self._peak = max(self._peak, level)
            if level >= self._peak * _BELOW_PEAK:
                self._sound_ms = at_ms + _FRAME_MS
            if score > _SPEECH_ABOVE and not recording.is_speaking:
                recording.voice_started(max(0, at_ms - _ONSET_LAG_MS))
            elif 0 <= score < _SILENCE_BELOW and recording.is_speaking:
                recording.voice_stopped(self._sound_ms)
            recording.add(frame)

    def play(self, clip: Clip, audio: Audio) -> None:
        """Send more of a clip."""
        if clip not in self._clips[-1:]:
            self._clips.append(clip)
        pcm = base64.b64encode(audio.pcm).decode()
        self._send({"clip": len(self._clips), "rate": audio.rate, "pcm": pcm})

    def end(self) -> None:
        """Mark the last clip whole."""
        self._send({"end": len(self._clips)})

    def hush(self) -> None:
        """Stop playing."""
        self._send({"hush": True})

    def report(self, number: int, *, is_over: bool) -> None:
        """Note that a clip has begun to play, or has ended."""
        for clip in self._clips[number - 1 : number]:
            clip.started_at = clip.started_at or asyncio.get_running_loop().time()
            if is_over:
                clip.over.set()

    def at_alarm_volume(self) -> AbstractContextManager[None]:
        """No alarm rings in a browser."""
        return nullcontext()

    def stand_down(self) -> None:
        """A page has no wake word."""

    def attend(self, seconds: int) -> None:
        """A browser has no keywords."""
