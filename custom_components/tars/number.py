"""A satellite's volumes."""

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
    """Add each satellite's three."""
    add_for_each_satellite(entry, add_entities, AlarmVolume)
    add_for_each_satellite(entry, add_entities, Volume)
    add_for_each_satellite(entry, add_entities, NightVolume)


class Volume(SatelliteEntity, RestoreNumber):
    """How loud everything but an alarm is."""

    _attr_translation_key = "volume"
    _attr_entity_category = EntityCategory.CONFIG
    _attr_native_step = 1
    _attr_native_unit_of_measurement = PERCENTAGE

    @override
    async def async_added_to_hass(self) -> None:
        last = await self.async_get_last_number_data()
        if last and last.native_value is not None:
            self._set(round(last.native_value))

    @property
    @override
    def native_value(self) -> int:
        return self._satellite.controls.volume

    @override
    async def async_set_native_value(self, value: float) -> None:
        self._set(round(value))
        self.async_write_ha_state()

    def _set(self, volume: int) -> None:
        self._satellite.set_controls(volume=volume)


class AlarmVolume(Volume):
    """How loud an alarm is. It cannot be made silent."""

    _attr_translation_key = "alarm_volume"
    _attr_native_min_value = 20

    @property
    @override
    def native_value(self) -> int:
        return self._satellite.alarm_volume

    @override
    def _set(self, volume: int) -> None:
        self._satellite.alarm_volume = volume


class NightVolume(Volume):
    """The most that the volume can be in quiet hours. An alarm keeps its own."""

    _attr_translation_key = "night_volume"
    _attr_native_min_value = 10

    @property
    @override
    def native_value(self) -> int:
        return self._satellite.night_volume

    @override
    def _set(self, volume: int) -> None:
        self._satellite.night_volume = volume
        self._satellite.set_controls()
