"""What the turns of every room share."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from pathlib import Path

from ..brain.brain import Brain
from ..brain.language import Language
from ..journal.history import History
from ..journal.wakes import Wakes
from ..people.people import People
from ..providers.base import Audio
from ..providers.services import Services
from ..providers.speech import Speech
from ..providers.wav import from_wav


@dataclass(frozen=True)
class Faculties:
    """Hearing, thinking, speaking and remembering."""

    services: Services
    brain: Brain
    speech: Speech
    language: Language
    history: History
    wakes: Wakes
    people: People
    last_resort: Audio

    async def voice_failed(self) -> AsyncGenerator[Audio]:
        """Yield the line for when no voice works, in TARS's own if one ever did."""
        line = self.language.line("voice_failed")
        yield await self.speech.kept(line) or self.last_resort


def load_last_resort() -> Audio:
    """Read the recording for a household whose voice has never worked. Blocks."""
    return from_wav((Path(__file__).with_name("sounds") / "no_voice.wav").read_bytes())
