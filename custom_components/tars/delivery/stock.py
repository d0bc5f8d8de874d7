"""Other integrations' satellites and media players, as outlets."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from homeassistant.components import media_player, tts
from homeassistant.components.assist_satellite.const import PREANNOUNCE_URL
from homeassistant.components.media_player import (
    MediaPlayerEntityStateAttribute as Attribute,
)
from homeassistant.const import STATE_IDLE, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from .outlet import Notice, Reply, UnheardError

SATELLITES, PLAYERS = "assist_satellite", "media_player"
_DEADLINE_S = 180
_LOOK_AGAIN_S = 0.5
# A media player does not say when an announcement is over.
_CHIME_S = 2
_S_PER_CHARACTER = 0.08


class StockOutlet:
    """Speaks through Home Assistant's actions, one notice at a time."""

    hears_keywords = False

    def __init__(
        self, hass: HomeAssistant, entity_id: str, *, has_voice: bool = False
    ) -> None:
        self._hass = hass
        self._has_voice = has_voice
        self._entity_id = entity_id
        self._floor = asyncio.Lock()

    def is_ready(self, *, for_alarm: bool) -> bool:
        """Whether it is there and not silenced."""
        state = self._hass.states.get(self._entity_id)
        return bool(
            state
            and state.state != STATE_UNAVAILABLE
            and not state.attributes.get(Attribute.MEDIA_VOLUME_MUTED)
            and state.attributes.get(Attribute.MEDIA_VOLUME_LEVEL) != 0
        )

    async def tell(self, notice: Notice, on_start: Callable[[], None]) -> str:
        """Say a notice, and return the caller's reply."""
        try:
            async with self._floor, asyncio.timeout(_DEADLINE_S):
                if self._entity_id.startswith(SATELLITES):
                    speech = None
                    # If TARS has no voice that works, the satellite's own pipeline has one.
                    with suppress(HomeAssistantError):
                        speech = await self._voiced(notice) if self._has_voice else None
                    await self._until_idle()
                    on_start()
                    return await self._on_satellite(notice, speech)
                on_start()
                await self._on_player(notice)
                return ""
        except (HomeAssistantError, TimeoutError) as err:
            raise UnheardError(str(err) or "it did not finish") from err

    async def _until_idle(self) -> None:
        """Announcing would cancel whatever someone is asking it."""
        while not self._hass.states.is_state(self._entity_id, STATE_IDLE):
            if not self.is_ready(for_alarm=False):
                raise UnheardError("it went away")
            await asyncio.sleep(_LOOK_AGAIN_S)

    async def _on_satellite(self, notice: Notice, speech: str | None) -> str:
        action, text_field, media_field = {
            Reply.NOBODY: ("announce", "message", "media_id"),
            Reply.TARS: ("start_conversation", "start_message", "start_media_id"),
            Reply.CALLER: ("ask_question", "question", "question_media_id"),
        }[notice.reply]
        data: dict[str, Any] = {
            "entity_id": self._entity_id,
            text_field: notice.text,
            "preannounce": notice.has_chime,
        }
        if speech:
            data[media_field] = speech
        answer = await self._hass.services.async_call(
            SATELLITES,
            action,
            data,
            blocking=True,
            return_response=notice.reply is Reply.CALLER,
        )
        return str((answer or {}).get("sentence") or "")

    async def _voiced(self, notice: Notice) -> str:
        """Return a media id. Home Assistant would keep a plain message's sound on disk."""
        (entry,) = self._hass.config_entries.async_entries(DOMAIN)
        voice = er.async_get(self._hass).async_get_entity_id(
            tts.DOMAIN, DOMAIN, entry.entry_id
        )
        speech = tts.generate_media_source_id(
            self._hass, notice.text, voice, cache=False
        )
        # The player would fetch it too late for a failure to be seen here.
        await tts.async_get_media_source_audio(self._hass, speech)
        return speech

    async def _on_player(self, notice: Notice) -> None:
        speech = await self._voiced(notice)
        if notice.has_chime:
            await self._play(
                media_player.async_process_play_media_url(self._hass, PREANNOUNCE_URL)
            )
            await asyncio.sleep(_CHIME_S)
        await self._play(speech)
        await asyncio.sleep(len(notice.text) * _S_PER_CHARACTER)

    async def _play(self, media_id: str) -> None:
        data: dict[str, Any] = {
            "entity_id": self._entity_id,
            "media_content_id": media_id,
            "media_content_type": media_player.MediaType.MUSIC,
            "announce": True,
        }
        await self._hass.services.async_call(PLAYERS, "play_media", data, blocking=True)
