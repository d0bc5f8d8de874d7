"""Stand-in speech: each text is a steady level, so the speaker's signal can be read back."""

import numpy as np

_LOWEST, _STEP, _LEVELS = 2000, 20, 1400
S_PER_CHAR = 0.03


class Voicebook:
    def __init__(self):
        self._texts = []

    def audio(self, text, rate):
        self._texts.append(text.strip())
        level = _LOWEST + _STEP * ((len(self._texts) - 1) % _LEVELS)
        return np.full(round(len(text) * S_PER_CHAR * rate), level, np.int16).tobytes()

    def read(self, samples, gain):
        """Return the number and text of the reading that fills a block, if one does."""
        level = np.median(samples) / gain
        if np.ptp(samples) > _STEP / 2 or level < _LOWEST - _STEP:
            return None
        index = round((level - _LOWEST) / _STEP)
        index += (len(self._texts) - 1 - index) // _LEVELS * _LEVELS
        return (index, self._texts[index]) if index >= 0 else None
