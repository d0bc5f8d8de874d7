"""Any of Home Assistant's speech-to-text and text-to-speech entities, as providers."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Any, override

from homeassistant.components import stt, tts
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import language as language_util

from ..concurrency import streamed
from ..const import LANGUAGE
from .base import Audio, Transcriber, Voice
from .errors import ServiceError, Trouble
from .wav import read_wav

_STT_CHUNK_BYTES = 8192
WAV_OPTIONS: dict[str, Any] = {tts.TextToSpeechCommonOption.PREFERRED_FORMAT: "wav"}


def _dialect(
    hass: HomeAssistant, entity_id: str, supported: Iterable[str] | None
) -> str:
    """Return the entity's name for the household's English."""
    if supported is None:
        raise ServiceError(Trouble.OUTAGE, f"{entity_id} is not loaded")
    if matches := language_util.matches(
        LANGUAGE, supported, country=hass.config.country
    ):
        return matches[0]
    raise ServiceError(Trouble.REJECTED, f"{entity_id} does not speak English")


class EntityTranscriber(Transcriber):
    """A speech-to-text entity. It may be a large model on a small computer."""

    deadline_s = 15.0
    hedge_after_s = 1.5

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self._hass = hass
        self.name = entity_id

    @override
    async def check(self) -> None:
        self._entity()

    @override
    async def transcribe(self, pcm: bytes) -> AsyncGenerator[str]:
        async def chunks() -> AsyncGenerator[bytes]:
            for start in range(0, len(pcm), _STT_CHUNK_BYTES):
                yield pcm[start : start + _STT_CHUNK_BYTES]

        entity, language = self._entity()
        metadata = stt.SpeechMetadata(
            language,
            stt.AudioFormats.WAV,
            stt.AudioCodecs.PCM,
            stt.AudioBitRates.BITRATE_16,
            stt.AudioSampleRates.SAMPLERATE_16000,
            stt.AudioChannels.CHANNEL_MONO,
        )
        try:
            result = await entity.internal_async_process_audio_stream(
                metadata, chunks()
            )
        except Exception as err:  # Another integration's code can raise anything.
            raise ServiceError(Trouble.OUTAGE, err) from err
        if result.result is not stt.SpeechResultState.SUCCESS:
            raise ServiceError(Trouble.OUTAGE, "it reported an error")
        yield result.text or ""

    def _entity(self) -> tuple[stt.SpeechToTextEntity, str]:
        entity = stt.async_get_speech_to_text_entity(self._hass, self.name)
        language = _dialect(
            self._hass, self.name, entity.supported_languages if entity else None
        )
        assert entity
        return entity, language


class EntityVoice(Voice):
    """A text-to-speech entity."""

    deadline_s = 10.0

    def __init__(self, hass: HomeAssistant, entity_id: str, voice: str) -> None:
        self._hass = hass
        self.name = entity_id
        self.identity = f"{entity_id} {voice}"
        chosen = {tts.TextToSpeechCommonOption.VOICE.value: voice} if voice else {}
        self._options = WAV_OPTIONS | chosen

    @override
    async def check(self) -> None:
        self._stream().delete()

    @override
    async def speak(self, text: str) -> AsyncGenerator[Audio]:
        stream = self._stream()
        # Given as a stream, the household's words stay out of the cache on disk.
        stream.async_set_message_stream(streamed(text))
        try:
            async with aclosing(read_result(stream)) as audio:
                async for chunk in audio:
                    yield chunk
        finally:
            stream.delete()

    def _stream(self) -> tts.ResultStream:
        engine = tts.get_engine_instance(self._hass, self.name)
        supported = engine.supported_languages if engine else None
        language = _dialect(self._hass, self.name, supported)
        try:
            return tts.async_create_stream(
                self._hass, self.name, language, self._options
            )
        except HomeAssistantError as err:
            raise ServiceError(Trouble.REJECTED, err) from err


async def read_result(stream: tts.ResultStream) -> AsyncGenerator[Audio]:
    """Yield the audio of a stream that was asked for with WAV_OPTIONS."""
    try:
        async with aclosing(stream.async_stream_result()) as data:
            async for audio in read_wav(data):
                yield audio
    except Exception as err:  # Another integration's code can raise anything.
        raise ServiceError(Trouble.OUTAGE, err) from err
