"""A satellite's wake word, and how readily it wakes."""

from typing import override

from homeassistant.components.select import SelectEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoredExtraData, RestoreEntity

from .entity import SatelliteEntity, add_for_each_satellite
from .link.protocol import Sensitivity
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add each satellite's two choices."""
    add_for_each_satellite(entry, add_entities, WakeWord)
    add_for_each_satellite(entry, add_entities, WakeSensitivity)


class WakeWord(SatelliteEntity, SelectEntity, RestoreEntity):
    """Shows the one really in use. Until one is chosen here, the satellite's own stands."""

    _attr_translation_key = "wake_word"
    _attr_entity_category = EntityCategory.CONFIG

    @override
    async def async_added_to_hass(self) -> None:
        if last := await self.async_get_last_extra_data():
            self._satellite.set_controls(wake_word=last.as_dict()["chosen"])
        self.async_on_remove(self._satellite.watch(self.async_write_ha_state))

    @property
    @override
    def extra_restore_state_data(self) -> RestoredExtraData:
        return RestoredExtraData({"chosen": self._satellite.controls.wake_word})

    @property
    @override
    def available(self) -> bool:
        return self._satellite.wake_words is not None

    @property
    @override
    def options(self) -> list[str]:
        return words.offered if (words := self._satellite.wake_words) else []

    @property
    @override
    def current_option(self) -> str | None:
        return words.name if (words := self._satellite.wake_words) else None

    @override
    async def async_select_option(self, option: str) -> None:
        self._satellite.set_controls(wake_word=option)


class WakeSensitivity(SatelliteEntity, SelectEntity, RestoreEntity):
    """Higher misses fewer calls, and wakes more often by mistake."""

    _attr_translation_key = "wake_sensitivity"
    _attr_entity_category = EntityCategory.CONFIG
    _attr_options = [one.value for one in Sensitivity]  # noqa: RUF012

    @override
    async def async_added_to_hass(self) -> None:
        if (last := await self.async_get_last_state()) and last.state in self.options:
            self._satellite.set_controls(sensitivity=Sensitivity(last.state))

    @property
    @override
    def current_option(self) -> str:
        return self._satellite.controls.sensitivity.value

    @override
    async def async_select_option(self, option: str) -> None:
        self._satellite.set_controls(sensitivity=Sensitivity(option))
        self.async_write_ha_state()
