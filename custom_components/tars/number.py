"""A satellite's volume."""

from typing import override

from homeassistant.components.number import RestoreNumber
from homeassistant.const import PERCENTAGE, EntityCategory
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
    """Add each satellite's volume."""
    add_for_each_satellite(entry, add_entities, Volume)


class Volume(SatelliteEntity, RestoreNumber):
    """How loud everything that the satellite plays is."""

    _attr_translation_key = "volume"
    _attr_entity_category = EntityCategory.CONFIG
    _attr_native_step = 1
    _attr_native_unit_of_measurement = PERCENTAGE

    @override
    async def async_added_to_hass(self) -> None:
        last = await self.async_get_last_number_data()
        if last and last.native_value is not None:
            self._satellite.set_controls(volume=round(last.native_value))

    @property
    @override
    def native_value(self) -> int:
        return self._satellite.controls.volume

    @override
    async def async_set_native_value(self, value: float) -> None:
        self._satellite.set_controls(volume=round(value))
        self.async_write_ha_state()
