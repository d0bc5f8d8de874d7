"""Which services there are, and how the household has set them up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

CONF_STT_ENTITY = "stt_entity"
CONF_TTS_ENTITY = "tts_entity"
CONF_TTS_VOICE = "tts_voice"
CONF_CARTESIA_VOICE = "cartesia_voice"
CONF_TRANSCRIPTION_MODEL = "openai_transcription_model"

ARCHIVE = ("archive_url", "archive_bucket", "archive_key_id", "archive_secret")
CONF_ARCHIVE_REGION = "archive_region"

SERVICES = ("deepgram", "groq", "cerebras", "openai", "cartesia", "telegram", "local")
KEYS = tuple(f"{service}_api_key" for service in SERVICES)
URLS = {
    "deepgram_url": "https://api.deepgram.com",
    "groq_url": "https://api.groq.com",
    "cerebras_url": "https://api.cerebras.ai/v1",
    "openai_url": "https://api.openai.com/v1",
    "cartesia_url": "https://api.cartesia.ai",
    "telegram_url": "https://api.telegram.org",
}
MODELS = {
    "deepgram_model": "flux-general-en",
    "groq_model": "qwen/qwen3.8-27b",
    "cerebras_model": "qwen-3.8-27b",
    "openai_model": "gpt-6-luna",
    CONF_TRANSCRIPTION_MODEL: "gpt-transcribe",
    "cartesia_model": "sonic-3.6",
    CONF_CARTESIA_VOICE: "42b39f37-515f-4eee-8546-73e841679c1d",
}


@dataclass(frozen=True, repr=False)
class Account:
    """How to reach one service."""

    key: str
    url: str
    model: str

    @property
    def socket_url(self) -> str:
        """The same address for a WebSocket."""
        return self.url.replace("http", "ws", 1)


class Settings:
    """The config entry's data and options, over the defaults."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = URLS | MODELS | {k: v for k, v in values.items() if v}

    def __getitem__(self, name: str) -> str:
        return str(self._values.get(name, ""))

    def account(self, service: str) -> Account | None:
        """Return a service's account if it is set up. A local server needs no key."""
        key, url = self[f"{service}_api_key"], self[f"{service}_url"].rstrip("/")
        is_set_up = url if service == "local" else key
        return Account(key, url, self[f"{service}_model"]) if is_set_up else None
