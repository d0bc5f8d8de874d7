"""A satellite's mute switch."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import STATE_ON, EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoreEntity

from .entity import SatelliteEntity, add_for_each_satellite
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add each satellite's mute switch."""
    add_for_each_satellite(entry, add_entities, Mute)


class Mute(SatelliteEntity, SwitchEntity, RestoreEntity):
    """Stays available while the satellite is away, so that it can come back muted."""

    _attr_translation_key = "mute"
    _attr_entity_category = EntityCategory.CONFIG

    @override
    async def async_added_to_hass(self) -> None:
        if last := await self.async_get_last_state():
            self._satellite.set_controls(muted=last.state == STATE_ON)

    @property
    @override
    def is_on(self) -> bool:
        return self._satellite.controls.muted

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._satellite.set_controls(muted=True)
        self.async_write_ha_state()

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._satellite.set_controls(muted=False)
        self.async_write_ha_state()
