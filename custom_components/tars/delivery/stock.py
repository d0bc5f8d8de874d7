"""Other integrations' satellites and media players, as outlets."""

import asyncio
from collections.abc import Callable
from typing import Any

from homeassistant.components import media_player, tts
from homeassistant.components.assist_satellite.const import PREANNOUNCE_URL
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

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self._hass = hass
        self._entity_id = entity_id
        self._floor = asyncio.Lock()

    def is_ready(self, *, for_alarm: bool) -> bool:
        """Whether it is there and not silenced."""
        state = self._hass.states.get(self._entity_id)
        return bool(
            state
            and state.state != STATE_UNAVAILABLE
            and not state.attributes.get(media_player.ATTR_MEDIA_VOLUME_MUTED)
            and state.attributes.get(media_player.ATTR_MEDIA_VOLUME_LEVEL) != 0
        )

    async def tell(self, notice: Notice, on_start: Callable[[], None]) -> str:
        """Say a notice, and return the caller's reply."""
        try:
            async with self._floor, asyncio.timeout(_DEADLINE_S):
                if self._entity_id.startswith(SATELLITES):
                    await self._until_idle()
                    on_start()
                    return await self._on_satellite(notice)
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

    async def _on_satellite(self, notice: Notice) -> str:
        action, field = {
            Reply.NOBODY: ("announce", "message"),
            Reply.TARS: ("start_conversation", "start_message"),
            Reply.CALLER: ("ask_question", "question"),
        }[notice.reply]
        answer = await self._hass.services.async_call(
            SATELLITES,
            action,
            {
                "entity_id": self._entity_id,
                field: notice.text,
                "preannounce": notice.has_chime,
            },
            blocking=True,
            return_response=notice.reply is Reply.CALLER,
        )
        return str((answer or {}).get("sentence") or "")

    async def _on_player(self, notice: Notice) -> None:
        (entry,) = self._hass.config_entries.async_entries(DOMAIN)
        voice = er.async_get(self._hass).async_get_entity_id(
            tts.DOMAIN, DOMAIN, entry.entry_id
        )
        speech = tts.generate_media_source_id(
            self._hass, notice.text, voice, cache=False
        )
        # The player would fetch it too late for a failure to be seen here.
        await tts.async_get_media_source_audio(self._hass, speech)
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
