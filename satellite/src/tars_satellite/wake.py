"""Spotting the wake word, and finding where the request behind it begins."""

from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from .protocol import MIC_BYTES_PER_MS
from .samples import energies, from_bytes

# The models fire 40 to 150 ms after the word ends, by when a request may have begun.
LOOK_BACK_MS = 192
_BLOCK_MS = 16
_SAME_WAKE_MS = 1000


class WakeWord:
    """A streaming detector for one of pymicro-wakeword's phrases."""

    def __init__(self, name: str, threshold: float | None = None) -> None:
        self._model = MicroWakeWord.from_builtin(Model(name))
        self._features = MicroWakeWordFeatures()
        self._threshold = threshold or self._model.probability_cutoff
        self._since_wake_ms: float = _SAME_WAKE_MS
        self.phrase: str = self._model.wake_word

    def hears(self, pcm: bytes) -> bool:
        """Take 16 kHz audio; return True once for each time the phrase is said."""
        scores = [
            self._model.process_streaming_prob(features) or 0.0
            for features in self._features.process_streaming(pcm)
        ]
        self._since_wake_ms += len(pcm) / MIC_BYTES_PER_MS
        if max(scores, default=0.0) <= self._threshold:
            return False
        is_new = self._since_wake_ms >= _SAME_WAKE_MS
        self._since_wake_ms = 0
        return is_new


def after_wake_word(recent: bytes) -> bytes:
    """Cut the audio before a detection at its quietest point: the gap between words."""
    block_bytes = _BLOCK_MS * MIC_BYTES_PER_MS
    quietest = int(energies(from_bytes(recent), block_bytes // 2).argmin())
    return recent[quietest * block_bytes :]
