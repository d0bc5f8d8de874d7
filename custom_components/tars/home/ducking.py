"""Turning a room's music down while TARS is in use there, and back up."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from homeassistant.components.media_player import MediaPlayerEntityStateAttribute
from homeassistant.const import STATE_PLAYING
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..signals import audit
from . import acting, plans
from .catalog import Catalog
from .commands import CannotError, Verb

_VOLUME = MediaPlayerEntityStateAttribute.MEDIA_VOLUME_LEVEL
_SHARE = 0.3
_QUIET = 0.05
_SAME = 0.025


@dataclass(frozen=True)
class _Ducked:
    usual: float
    low: float


class Ducking:
    """A volume that someone else has changed meanwhile is left as they set it."""

    def __init__(self, hass: HomeAssistant, catalog: Catalog) -> None:
        self._hass = hass
        self._catalog = catalog
        self._wanted: dict[object, set[str]] = {}
        self._ducked: dict[str, _Ducked] = {}
        self._settling: dict[str, asyncio.Task[None]] = {}
        self._watching: dict[str, CALLBACK_TYPE] = {}

    def duck(self, room: object, area_id: str, spared: str | None) -> None:
        """Turn down what is playing in an area, for a room's sake."""
        players = self._wanted[room] = {
            state.entity_id
            for state in self._hass.states.async_all("media_player")
            if state.state == STATE_PLAYING and state.entity_id != spared
            if (thing := self._catalog.index().things.get(state.entity_id))
            if thing.area and thing.area.id == area_id
        }
        self._settle(players)

    def restore(self, room: object) -> None:
        """Turn it back up, unless another room still wants it down."""
        self._settle(self._wanted.pop(room, ()))

    async def release(self, entity_ids: Collection[str]) -> None:
        """Give players their own volume back before a command, which would start from the low one."""
        for players in self._wanted.values():
            players.difference_update(entity_ids)
        if tasks := self._settle({*self._ducked, *self._settling} & {*entity_ids}):
            await asyncio.wait(tasks)

    async def close(self) -> None:
        """Give every player its own volume back."""
        await self.release({*self._ducked, *self._settling})
        while self._watching:
            self._watching.popitem()[1]()

    def _settle(self, entity_ids: Collection[str]) -> list[asyncio.Task[None]]:
        for entity_id in set(entity_ids) - self._settling.keys():
            self._settling[entity_id] = self._hass.async_create_task(
                self._follow(entity_id), "tars ducking", eager_start=False
            )
        return [self._settling[entity_id] for entity_id in entity_ids]

    async def _follow(self, entity_id: str) -> None:
        def is_wanted() -> bool:
            return any(entity_id in players for players in self._wanted.values())

        try:
            while is_wanted() != (entity_id in self._ducked):
                state = self._hass.states.get(entity_id)
                now = state.attributes.get(_VOLUME) if state else None
                if now is None:
                    self._await_return(entity_id)
                    return
                if was := self._ducked.pop(entity_id, None):
                    # A player that is slow to report still shows the usual one.
                    if min(abs(now - was.low), abs(now - was.usual)) <= _SAME:
                        await self._set(entity_id, was.usual)
                elif now > _QUIET:
                    self._ducked[entity_id] = ducked = _Ducked(
                        now, round(now * _SHARE, 2)
                    )
                    await self._set(entity_id, ducked.low)
                else:
                    return
        finally:
            del self._settling[entity_id]

    def _await_return(self, entity_id: str) -> None:
        """A player that is off or away has no volume, and comes back with the low one."""

        @callback
        def look(_: object) -> None:
            self._watching.pop(entity_id)()
            self._settle([entity_id])

        if entity_id in self._ducked and entity_id not in self._watching:
            self._watching[entity_id] = async_track_state_change_event(
                self._hass, entity_id, look
            )

    async def _set(self, entity_id: str, volume: float) -> None:
        if state := self._hass.states.get(entity_id):
            with suppress(CannotError):
                planned = plans.plan(Verb.SET_VOLUME, state, volume * 100)
                audit(self._hass, "ducking", entity=entity_id, volume=volume)
                await acting.carry_out(self._hass, state, planned, Context())
