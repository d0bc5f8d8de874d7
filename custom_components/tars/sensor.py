"""When the next item is due, how fast TARS answers, and how each satellite is."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import (
    PERCENTAGE,
    STATE_UNAVAILABLE,
    EntityCategory,
    UnitOfInformation,
    UnitOfTemperature,
    UnitOfTime,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SatelliteEntity, TarsEntity, UpcomingEntity, add_for_each_satellite
from .journal.database import StorageError
from .link.satellite import Satellite
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0
SCAN_INTERVAL = timedelta(minutes=1)
_VITALS = (
    SensorEntityDescription(key="cpu_percent", native_unit_of_measurement=PERCENTAGE),
    SensorEntityDescription(
        key="memory_percent", native_unit_of_measurement=PERCENTAGE
    ),
    SensorEntityDescription(
        key="temperature_c",
        device_class=SensorDeviceClass.TEMPERATURE,
        native_unit_of_measurement=UnitOfTemperature.CELSIUS,
    ),
    SensorEntityDescription(
        key="disk_free_mb",
        device_class=SensorDeviceClass.DATA_SIZE,
        native_unit_of_measurement=UnitOfInformation.MEGABYTES,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the household's and each satellite's."""
    add_entities([NextDue(entry)])
    add_entities([FirstSound(entry)], update_before_add=True)
    for vital in _VITALS:
        add_for_each_satellite(entry, add_entities, partial(Vital, vital))


class NextDue(UpcomingEntity, SensorEntity):
    """The earliest of everything that is scheduled."""

    _attr_translation_key = "next_due"
    _attr_device_class = SensorDeviceClass.TIMESTAMP
    _unrecorded_attributes = frozenset({"text"})

    @property
    @override
    def native_value(self) -> datetime | None:
        return self._next.due if self._next else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        if not (item := self._next):
            return {}
        return {"id": item.id, "kind": item.kind.value, "text": item.public_text}


class FirstSound(TarsEntity, SensorEntity):
    """Today's median time from the last word to the first sound."""

    _attr_translation_key = "first_sound"
    _attr_should_poll = True
    _attr_device_class = SensorDeviceClass.DURATION
    _attr_native_unit_of_measurement = UnitOfTime.MILLISECONDS
    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(self, entry: TarsConfigEntry) -> None:
        super().__init__(entry)
        self._attr_unique_id = f"{entry.entry_id}-first_sound"
        self._conversations = entry.runtime_data.conversations

    async def async_update(self) -> None:
        """Read the journal."""
        try:
            today = next(iter(await self._conversations.speed(1)), None)
        except StorageError:
            today = None
        self._attr_native_value = today.median_ms if today else None
        self._attr_extra_state_attributes = (
            {"p95": today.p95_ms, "turns": today.turns} if today else {}
        )


class Vital(SatelliteEntity, SensorEntity):
    """One of a satellite's figures, read once a minute to spare the recorder."""

    _attr_should_poll = True
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(
        self,
        description: SensorEntityDescription,
        subentry_id: str,
        satellite: Satellite,
    ) -> None:
        self.entity_description = description
        self._attr_translation_key = description.key
        super().__init__(subentry_id, satellite)

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._satellite.watch(self._follow_link))

    def _follow_link(self) -> None:
        if self.available == self.hass.states.is_state(
            self.entity_id, STATE_UNAVAILABLE
        ):
            self.async_write_ha_state()

    @property
    @override
    def available(self) -> bool:
        return self._satellite.vitals is not None

    @property
    @override
    def native_value(self) -> int | None:
        value: int | None = getattr(
            self._satellite.vitals, self.entity_description.key, None
        )
        return value
