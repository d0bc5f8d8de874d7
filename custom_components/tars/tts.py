"""TARS's voice as a text-to-speech entity, for stock pipelines and announcements."""

from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing
from typing import override

from homeassistant.components import tts
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from wyoming.audio import AudioChunk, AudioChunkConverter

from .const import LANGUAGE
from .entity import TarsEntity
from .errors import failed
from .journal.trace import Trace
from .providers.base import Audio
from .providers.errors import ServiceError
from .providers.sentences import Sentences
from .providers.wav import stream_header, to_wav
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add tts.tars."""
    add_entities([Voice(entry)])


class Voice(TarsEntity, tts.TextToSpeechEntity):
    """Speaks sentence by sentence as the text arrives."""

    # Home Assistant refuses a voice with no name of its own.
    _attr_translation_key = "voice"
    _attr_default_language = LANGUAGE
    _attr_supported_languages = [LANGUAGE]  # noqa: RUF012

    @property
    @override
    def suggested_object_id(self) -> None:
        return None

    @override
    async def async_stream_tts_audio(
        self, request: tts.TTSAudioRequest
    ) -> tts.TTSAudioResponse:
        return tts.TTSAudioResponse("wav", self._wav(request.message_gen))

    async def _wav(self, message: AsyncIterable[str]) -> AsyncGenerator[bytes]:
        # A backup voice may take over at another rate, and one stream has only one.
        to_first_rate: AudioChunkConverter | None = None
        try:
            async for sentence in Sentences.of(message):
                speech = self._faculties.speech.say(sentence, Trace("assist"))
                async with aclosing(speech):
                    async for audio in speech:
                        if to_first_rate is None:
                            to_first_rate = AudioChunkConverter(rate=audio.rate)
                            yield stream_header(audio.rate)
                        chunk = AudioChunk(audio.rate, 2, 1, audio.pcm)
                        yield to_first_rate.convert(chunk).audio
        except ServiceError as err:
            raise failed("voice_failed", err) from err
        if to_first_rate is None:
            yield to_wav(Audio(16_000, bytes(320)))
