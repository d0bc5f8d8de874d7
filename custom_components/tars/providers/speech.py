"""TARS's voice: the chain of voices, with fixed phrases made once and kept on disk."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress
import hashlib
import logging
from pathlib import Path
import wave

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.file import write_utf8_file

from ..journal.trace import Stage, Trace
from .base import Audio, Voice
from .chain import Chain
from .errors import ServiceError, Trouble
from .wav import from_wav, to_wav

_LOGGER = logging.getLogger(__name__)


class Speech:
    """Reads text aloud in the best voice that works."""

    def __init__(self, hass: HomeAssistant, voices: Chain[Voice], folder: Path) -> None:
        self._hass = hass
        self._voices = voices
        self._folder = folder
        self._phrases: list[str] = []
        self._kept: set[str] = set()
        """The files' names. Their sound would take over 10 MB."""

    def load(self, phrases: Iterable[str]) -> None:
        """Find the kept phrases, deleting those of other voices and wordings. Blocks."""
        self._phrases = list(phrases)
        wanted = {
            _file_name(voice, phrase)
            for voice in self._voices.providers
            for phrase in self._phrases
        }
        for path in self._folder.glob("*.wav"):
            if path.name in wanted:
                self._kept.add(path.name)
            else:
                with suppress(OSError):
                    path.unlink()

    async def say(self, text: str, trace: Trace) -> AsyncGenerator[Audio]:
        """Yield a sentence's audio, from the kept phrases if it is one."""
        if (first := self._voices.first) and (kept := await self._find(text, [first])):
            with trace.step(Stage.VOICE, "kept phrase"):
                yield kept
            return
        has_begun = False
        try:
            voices = self._voices.stream(lambda voice: voice.speak(text), trace)
            async with aclosing(voices) as audio:
                async for chunk in audio:
                    has_begun = True
                    yield chunk
        except ServiceError:
            if has_begun or not (kept := await self.kept(text)):
                raise
            yield kept

    async def kept(self, text: str) -> Audio | None:
        """Return a phrase in whichever voice has it, which needs no service."""
        return await self._find(text, self._voices.providers)

    async def prepare(self) -> None:
        """Make the phrases that are missing, in the first voice that works."""
        for phrase in self._phrases:
            voice = self._voices.first
            if voice is None or self._voices.breaker.trouble(voice):
                return
            if _file_name(voice, phrase) in self._kept:
                continue
            try:
                await self._make(voice, phrase)
            except ServiceError as err:
                if err.trouble is Trouble.REJECTED:
                    return
            except (OSError, HomeAssistantError) as err:
                _LOGGER.warning("Cannot keep a phrase in %s: %s", self._folder, err)
                return

    async def _make(self, voice: Voice, phrase: str) -> None:
        alone = self._voices.only(lambda other: other is voice)
        audio = alone.stream(lambda _: voice.speak(phrase), Trace("phrases"))
        chunks = [chunk async for chunk in audio]
        whole = Audio(chunks[0].rate, b"".join(chunk.pcm for chunk in chunks))
        name = _file_name(voice, phrase)
        await self._hass.async_add_executor_job(self._write, name, whole)
        self._kept.add(name)

    def _write(self, name: str, audio: Audio) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_utf8_file(str(self._folder / name), to_wav(audio), mode="wb")

    async def _find(self, text: str, voices: Iterable[Voice]) -> Audio | None:
        for voice in voices:
            if (name := _file_name(voice, text)) not in self._kept:
                continue
            path = self._folder / name
            try:
                return from_wav(
                    await self._hass.async_add_executor_job(path.read_bytes)
                )
            except (OSError, EOFError, wave.Error) as err:
                _LOGGER.warning(
                    "Cannot use %s, so it will be made again: %s", path, err
                )
                self._kept.discard(name)
        return None


def _file_name(voice: Voice, text: str) -> str:
    return (
        hashlib.sha256(f"{voice.identity}\n{text}".encode()).hexdigest()[:24] + ".wav"
    )
