"""TARS's transcribers as one speech-to-text entity, for stock pipelines."""

from collections.abc import AsyncIterable
import logging
from typing import override

from homeassistant.components import stt
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import LANGUAGE
from .entity import TarsEntity
from .journal.trace import Trace
from .providers.errors import ServiceError
from .providers.transcription import transcribe_stream
from .runtime import TarsConfigEntry

_LOGGER = logging.getLogger(__name__)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add stt.tars."""
    add_entities([Ears(entry)])


class Ears(TarsEntity, stt.SpeechToTextEntity):
    """Leaves the end of the turn to the pipeline, whose silence lets a correction in."""

    @property
    @override
    def supported_languages(self) -> list[str]:
        return [LANGUAGE]

    @property
    @override
    def supported_formats(self) -> list[stt.AudioFormats]:
        return [stt.AudioFormats.WAV]

    @property
    @override
    def supported_codecs(self) -> list[stt.AudioCodecs]:
        return [stt.AudioCodecs.PCM]

    @property
    @override
    def supported_bit_rates(self) -> list[stt.AudioBitRates]:
        return [stt.AudioBitRates.BITRATE_16]

    @property
    @override
    def supported_sample_rates(self) -> list[stt.AudioSampleRates]:
        return [stt.AudioSampleRates.SAMPLERATE_16000]

    @property
    @override
    def supported_channels(self) -> list[stt.AudioChannels]:
        return [stt.AudioChannels.CHANNEL_MONO]

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        try:
            text = await transcribe_stream(
                self._faculties.services, stream, Trace("assist")
            )
        except ServiceError as err:
            _LOGGER.warning("Could not transcribe (%s). Check TARS's options", err)
            return stt.SpeechResult(None, stt.SpeechResultState.ERROR)
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)
