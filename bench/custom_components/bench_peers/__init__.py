"""Flux and Cartesia for stock Assist, which has neither: streamed, warm, and with no ffmpeg."""

from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing
from typing import override

from homeassistant.components import stt, tts
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType
from wyoming.audio import AudioChunk, AudioChunkConverter

from custom_components.tars.providers.base import (
    LiveTranscriber,
    Progress,
    Voice,
)
from custom_components.tars.providers.sentences import Sentences
from custom_components.tars.providers.services import build_providers
from custom_components.tars.providers.settings import Settings
from custom_components.tars.providers.wav import stream_header
from custom_components.tars.stt import Ears

DOMAIN = "bench_peers"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
_RATE = 16_000


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the entities once told where the stand-ins are."""

    async def connect(call: ServiceCall) -> None:
        providers = await build_providers(hass, Settings(call.data))
        (flux,), (voice,) = providers.of(LiveTranscriber), providers.of(Voice)
        await voice.load()
        ears = [Flux(flux, voice, ends_turn=ends) for ends in (False, True)]
        await hass.data[stt.DATA_COMPONENT].async_add_entities(ears)
        await hass.data[tts.DATA_COMPONENT].async_add_entities([Sonic(voice)])

    hass.services.async_register(DOMAIN, "connect", connect)
    return True


class Flux(Ears):
    """Has the words the moment that the turn ends, whoever ends it."""

    def __init__(self, flux: LiveTranscriber, voice: Voice, *, ends_turn: bool) -> None:
        self._flux, self._voice, self._ends_turn = flux, voice, ends_turn
        self._attr_name = "Flux ending" if ends_turn else "Flux"

    @property
    @override
    def audio_processing(self) -> stt.SpeechAudioProcessing:
        return stt.SpeechAudioProcessing(not self._ends_turn, False, False)

    @override
    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        await self._voice.warm()
        text = ""
        async with aclosing(self._flux.follow(stream)) as news:
            async for heard in news:
                text = heard.text
                if self._ends_turn and heard.progress is Progress.DONE:
                    break
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)


class Sonic(tts.TextToSpeechEntity):
    """Splits the text as TARS does, and gives the satellite's own format."""

    _attr_name = "Sonic"
    _attr_default_language = "en"
    _attr_supported_languages = ["en"]  # noqa: RUF012
    _attr_supported_options = [  # noqa: RUF012
        f"preferred_{name}"
        for name in ("format", "sample_rate", "sample_channels", "sample_bytes")
    ]

    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    @override
    async def async_stream_tts_audio(
        self, request: tts.TTSAudioRequest
    ) -> tts.TTSAudioResponse:
        return tts.TTSAudioResponse("wav", self._wav(request.message_gen))

    async def _wav(self, message: AsyncIterable[str]) -> AsyncGenerator[bytes]:
        converter = AudioChunkConverter(rate=_RATE)
        yield stream_header(_RATE)
        async for sentence in Sentences.of(message):
            async for audio in self._voice.speak(sentence):
                yield converter.convert(AudioChunk(audio.rate, 2, 1, audio.pcm)).audio
