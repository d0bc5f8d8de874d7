"""When the next item is due."""

from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import UpcomingEntity
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add sensor.tars_next_due."""
    add_entities([NextDue(entry)])


class NextDue(UpcomingEntity, SensorEntity):
    """The earliest of everything that is scheduled."""

    _attr_name = "TARS next due"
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
