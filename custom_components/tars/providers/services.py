"""The household's providers, built from its settings."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client
import httpx2

from ..journal.trace import Stage
from .base import LiveTranscriber, Model, Provider, Transcriber, Voice
from .breaker import Breaker
from .bucket import Bucket
from .cartesia import Cartesia
from .chain import Chain
from .chat_models import Cerebras, ChatModel, Groq
from .entities import EntityTranscriber, EntityVoice
from .messenger import Messenger
from .openai import OpenAIModel, OpenAIResearcher, OpenAITranscriber
from .settings import (
    CONF_CARTESIA_VOICE,
    CONF_STT_ENTITY,
    CONF_TRANSCRIPTION_MODEL,
    CONF_TTS_ENTITY,
    CONF_TTS_VOICE,
    Settings,
)


@dataclass(frozen=True)
class Providers:
    """Every provider that is set up, best first, under the setting that enables it."""

    by_setting: list[tuple[str, Provider]] = field(default_factory=list)
    researcher: Model | None = None

    def of[P](self, kind: type[P]) -> list[P]:
        """Return the providers of one kind."""
        return [
            provider for _, provider in self.by_setting if isinstance(provider, kind)
        ]


async def build_providers(hass: HomeAssistant, settings: Settings) -> Providers:
    """Build the clients, which connects to nothing."""
    http = get_async_client(hass)
    return await hass.async_add_import_executor_job(_build, hass, settings, http)


def _build(
    hass: HomeAssistant, settings: Settings, http: httpx2.AsyncClient
) -> Providers:
    # SDKs are slow to import, so only those in use are.
    found: list[tuple[str, Provider]] = []
    researcher = None
    if account := settings.account("deepgram"):
        from .flux import Flux

        found.append(("deepgram_api_key", Flux(account)))
    if account := settings.account("groq"):
        found.append(("groq_api_key", Groq(hass, account)))
    if account := settings.account("cerebras"):
        found.append(("cerebras_api_key", Cerebras(hass, account)))
    if account := settings.account("openai"):
        listening = replace(account, model=settings[CONF_TRANSCRIPTION_MODEL])
        found.append(("openai_api_key", OpenAIModel(hass, account)))
        found.append(("openai_api_key", OpenAITranscriber(hass, listening)))
        researcher = OpenAIResearcher(hass, account)
    if account := settings.account("local"):
        found.append(("local_url", ChatModel(hass, account)))
    if account := settings.account("cartesia"):
        voice = settings[CONF_CARTESIA_VOICE]
        found.append(("cartesia_api_key", Cartesia(hass, account, voice)))
    if account := settings.account("telegram"):
        from .telegram import Telegram

        found.append(("telegram_api_key", Telegram(account, http)))
    if settings["archive_url"]:
        found.append(("archive_url", Bucket(hass, settings)))
    if entity_id := settings[CONF_STT_ENTITY]:
        found.append((CONF_STT_ENTITY, EntityTranscriber(hass, entity_id)))
    if entity_id := settings[CONF_TTS_ENTITY]:
        voice = settings[CONF_TTS_VOICE]
        found.append((CONF_TTS_ENTITY, EntityVoice(hass, entity_id, voice)))
    return Providers(found, researcher)


class Services:
    """The providers as chains behind one breaker."""

    def __init__(self, providers: Providers, breaker: Breaker) -> None:
        self._providers = providers
        self.breaker = breaker
        self.all = providers.of(Provider)
        self.live = Chain(Stage.HEARING, providers.of(LiveTranscriber), breaker)
        self.transcribers = Chain(Stage.HEARING, providers.of(Transcriber), breaker)
        self.models = Chain(Stage.MODEL, providers.of(Model), breaker)
        self.voices = Chain(Stage.VOICE, providers.of(Voice), breaker)
        researchers = [providers.researcher] if providers.researcher else []
        self.researchers = Chain(Stage.MODEL, researchers, breaker)
        writers = sorted(self.models.providers, key=lambda one: not one.writes_best)
        self.writers = Chain(Stage.MODEL, writers, breaker).patient()
        """The models for what is read, where nobody waits for a first word."""
        self.bucket = next(iter(providers.of(Bucket)), None)
        self.messenger = next(iter(providers.of(Messenger)), None)

    def without(self, settings: Collection[str]) -> Services:
        """Return the same services, less those of some settings, and the web."""
        kept = [one for one in self._providers.by_setting if one[0] not in settings]
        return Services(Providers(kept), self.breaker)

    def live_transcriber(self) -> LiveTranscriber | None:
        """Return the live transcriber, unless it is failing and has a backup."""
        live = next(iter(self.live.providers), None)
        has_backup = self.transcribers.first is not None
        return None if live and self.breaker.trouble(live) and has_backup else live

    async def load(self) -> None:
        """Do what the first turn would otherwise wait for."""
        for provider in self.all:
            await provider.load()

    async def warm(self) -> None:
        """Open every connection that a turn may need."""
        await self.load()
        await asyncio.gather(*(p.warm() for p in self.breaker.order(self.all)))

    async def close(self) -> None:
        """Drop every connection."""
        await self.breaker.close()
        await asyncio.gather(*(provider.close() for provider in self.all))
