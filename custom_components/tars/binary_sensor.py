"""A satellite's own mute switch."""

from typing import override

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SatelliteEntity, add_for_each_satellite
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add each satellite's."""
    add_for_each_satellite(entry, add_entities, HardwareMute)


class HardwareMute(SatelliteEntity, BinarySensorEntity):
    """Off for a satellite that has no such switch."""

    _attr_translation_key = "hardware_mute"

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._satellite.watch(self.async_write_ha_state))

    @property
    @override
    def available(self) -> bool:
        return self._satellite.wake_words is not None

    @property
    @override
    def is_on(self) -> bool:
        return bool((switch := self._satellite.mute_switch) and switch.is_muted)
