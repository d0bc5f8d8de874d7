"""Announcements as notify entities: one for each satellite, and one for them all."""

from typing import Any, override

from homeassistant.components.notify import NotifyEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .delivery.outlet import Notice
from .entity import SatelliteEntity, TarsEntity, add_for_each_satellite
from .errors import saving, sayable
from .runtime import Runtime, TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add notify.tars and each satellite's."""
    add_entities([Everywhere(entry)])
    add_for_each_satellite(entry, add_entities, InRoom)


class Everywhere(TarsEntity, NotifyEntity):
    """Speaks on every satellite."""

    @override
    async def async_send_message(
        self, message: str, title: str | None = None, **kwargs: Any
    ) -> None:
        await _announce(self._runtime, message, title, ())


class InRoom(SatelliteEntity, NotifyEntity):
    """Speaks on one."""

    _attr_translation_key = "announce"

    @override
    async def async_send_message(
        self, message: str, title: str | None = None, **kwargs: Any
    ) -> None:
        await _announce(self._runtime, message, title, self._places)


async def _announce(
    runtime: Runtime, message: str, title: str | None, places: tuple[str, ...]
) -> None:
    notice = Notice(sayable(f"{title}: {message}" if title else message))
    with saving():
        await runtime.announcer.announce(notice, places, is_urgent=False)
