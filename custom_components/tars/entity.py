"""What TARS's entities have in common."""

from collections.abc import Callable

from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .link.satellite import Satellite
from .runtime import TarsConfigEntry


class TarsEntity(Entity):
    """One of the three entities for stock pipelines, each simply called TARS."""

    _attr_name = "TARS"

    def __init__(self, entry: TarsConfigEntry) -> None:
        self._faculties = entry.runtime_data.faculties
        self._attr_unique_id = entry.entry_id


class SatelliteEntity(Entity):
    """An entity of one satellite's device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, subentry_id: str, satellite: Satellite) -> None:
        self._satellite = satellite
        self._attr_unique_id = f"{subentry_id}-{self.translation_key or DOMAIN}"
        self._attr_device_info = dr.DeviceInfo(
            identifiers={(DOMAIN, subentry_id)},
            name=satellite.name,
            manufacturer="TARS",
            model="Satellite",
        )


def add_for_each_satellite(
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
    make: Callable[[str, Satellite], Entity],
) -> None:
    """Add one entity to each satellite's subentry."""
    for subentry_id, satellite in entry.runtime_data.satellites.items():
        add_entities([make(subentry_id, satellite)], config_subentry_id=subentry_id)
