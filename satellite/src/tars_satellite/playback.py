"""The queue of clips between the network and the speaker."""

from collections import deque
from dataclasses import dataclass, field
import threading

import numpy as np
import soxr

from .protocol import Played, Playing, ProtocolError
from .samples import Samples, from_bytes

MAX_QUEUED_S = 600
_FADE_S = 0.02

Report = Playing | Played


@dataclass
class _Clip:
    number: int
    resampler: soxr.ResampleStream | None
    """None once the clip is whole."""
    pcm: bytearray = field(default_factory=bytearray)
    played: int = 0


class Playback:
    """Clips play in order, with the satellite's own sounds mixed over them.

    `pull` runs on the sound card's thread; everything else on the event loop.
    """

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.volume = 100
        self._lock = threading.Lock()
        self._clips: deque[_Clip] = deque()
        self._own: Samples = np.zeros(0, np.int16)

    @property
    def is_playing(self) -> bool:
        """Whether any clip is queued."""
        return bool(self._clips)

    def begin(self, number: int, rate: int) -> None:
        """Queue a new clip, ending any that was left open."""
        self.end()
        resampler = soxr.ResampleStream(rate, self.rate, 1, dtype="int16")
        with self._lock:
            self._clips.append(_Clip(number, resampler))

    def add(self, pcm: bytes, *, last: bool = False) -> None:
        """Extend the open clip. Audio for a clip that was cut is dropped."""
        with self._lock:
            clip = self._clips[-1] if self._clips else None
            queued = sum(len(waiting.pcm) for waiting in self._clips)
        if clip is None or clip.resampler is None:
            return
        if queued > MAX_QUEUED_S * self.rate * 2:
            raise ProtocolError(f"over {MAX_QUEUED_S} s of audio is waiting to play")
        resampled = clip.resampler.resample_chunk(from_bytes(pcm), last=last)
        with self._lock:
            clip.pcm += resampled.tobytes()
            if last:
                clip.resampler = None

    def end(self) -> None:
        """Mark the open clip whole."""
        self.add(b"", last=True)

    def sound(self, samples: Samples) -> None:
        """Play one of the satellite's own sounds at once."""
        with self._lock:
            self._own = _mix(self._own, samples)

    def cut(self) -> list[Played]:
        """Fade out, drop everything, and return how far each clip got."""
        with self._lock:
            clips = list(self._clips)
            self._clips.clear()
            tail = clips[0].pcm[: int(_FADE_S * self.rate) * 2] if clips else b""
            fading = from_bytes(bytes(tail))
            self._own = (fading * np.linspace(1, 0, len(fading))).astype(np.int16)
        return [Played(clip.number, clip.played * 1000 // self.rate) for clip in clips]

    def pull(self, count: int) -> tuple[Samples | None, list[Report]]:
        """Return the next samples, or None for silence, and the clips they start or end."""
        reports: list[Report] = []
        pcm = b""
        with self._lock:
            while self._clips and len(pcm) < count * 2:
                clip = self._clips[0]
                taken = clip.pcm[: count * 2 - len(pcm)]
                del clip.pcm[: len(taken)]
                pcm += taken
                if taken and not clip.played:
                    reports.append(Playing(clip.number))
                clip.played += len(taken) // 2
                if clip.pcm or clip.resampler:
                    break
                reports.append(Played(self._clips.popleft().number))
            own, self._own = self._own[:count], self._own[count:]
        if not pcm and not len(own):
            return None, reports
        mixed = _mix(from_bytes(pcm.ljust(count * 2, b"\0")), own)
        # Squared, so that equal steps of the slider sound about equal.
        return (mixed * (self.volume / 100) ** 2).astype(np.int16), reports


def _mix(first: Samples, second: Samples) -> Samples:
    total = np.zeros(max(len(first), len(second)), np.int32)
    total[: len(first)] += first
    total[: len(second)] += second
    return total.clip(-32768, 32767).astype(np.int16)
