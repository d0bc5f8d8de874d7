"""Playing TARS's own audio on a media player."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
import secrets

from aiohttp import web
from homeassistant.components import media_player
from homeassistant.components.http import KEY_HASS, HomeAssistantView
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.hass_dict import HassKey

from ..entity_ids import current_id
from ..providers.base import Audio
from ..providers.wav import to_wav
from .outlet import UnheardError
from .stock import PLAYERS, StockOutlet

_FETCH_S = 5
# A player does not say when it has started, or when it is over.
_LAG_S = 1


@dataclass(frozen=True)
class _Offer:
    wav: bytes
    fetched: asyncio.Event = field(default_factory=asyncio.Event)


_OFFERS: HassKey[dict[str, _Offer]] = HassKey("tars_replies")


class ReplyView(HomeAssistantView):
    """A player cannot log in, so each reply has an address that nobody can guess, while it plays."""

    url = "/api/tars/reply/{token}.wav"
    name = "api:tars:reply"
    requires_auth = False

    async def get(self, request: web.Request, token: str) -> web.Response:
        """Return a WAV file."""
        if not (offer := request.app[KEY_HASS].data.get(_OFFERS, {}).get(token)):
            return web.Response(status=HTTPStatus.NOT_FOUND)
        offer.fetched.set()
        return web.Response(body=offer.wav, content_type="audio/wav")

    head = get


@dataclass(frozen=True)
class Loudspeaker:
    """A media player, by its lasting id."""

    hass: HomeAssistant
    place: str

    @property
    def entity_id(self) -> str:
        """What it is called now."""
        return current_id(self.hass, self.place) or self.place

    async def play(self, audio: Audio, on_start: Callable[[], None]) -> None:
        """Return once it should be over, or raise UnheardError if the player never fetched it."""
        hass, token = self.hass, secrets.token_urlsafe(16)
        if not StockOutlet(hass, self.entity_id).is_ready(for_alarm=False):
            raise UnheardError("it is away or silenced")
        offer = hass.data.setdefault(_OFFERS, {})[token] = _Offer(to_wav(audio))
        calling = hass.async_create_background_task(self._ask(token), "tars reply")
        try:
            await self._until_fetched(offer, calling)
            on_start()
            await asyncio.sleep(audio.duration_ms / 1000 + _LAG_S)
        except asyncio.CancelledError:
            self._stop()
            raise
        finally:
            calling.cancel()
            del hass.data[_OFFERS][token]

    async def _until_fetched(self, offer: _Offer, calling: asyncio.Task[str]) -> None:
        """Some players answer the call at once, and some only when they have finished."""
        calling.add_done_callback(
            lambda _: (
                None
                if calling.cancelled() or not calling.result()
                else offer.fetched.set()
            )
        )
        try:
            await asyncio.wait_for(offer.fetched.wait(), _FETCH_S)
        except TimeoutError:
            raise UnheardError("it did not fetch the reply") from None
        if calling.done() and (problem := calling.result()):
            raise UnheardError(problem)

    async def _ask(self, token: str) -> str:
        """Return what went wrong, if anything."""
        try:
            url = ReplyView.url.format(token=token)
            data = {
                ATTR_ENTITY_ID: self.entity_id,
                "media_content_id": media_player.async_process_play_media_url(
                    self.hass, url
                ),
                "media_content_type": media_player.MediaType.MUSIC,
                "announce": True,
            }
            await self.hass.services.async_call(PLAYERS, "play_media", data, True)
        except HomeAssistantError as err:
            return type(err).__name__
        return ""

    def _stop(self) -> None:
        """On a player that announces over its music, this would stop the music instead."""
        state, can = (
            self.hass.states.get(self.entity_id),
            media_player.MediaPlayerEntityFeature,
        )
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
        if features & can.STOP and not features & can.MEDIA_ANNOUNCE:
            data = {ATTR_ENTITY_ID: self.entity_id}
            self.hass.async_create_task(
                self.hass.services.async_call(PLAYERS, "media_stop", data)
            )
