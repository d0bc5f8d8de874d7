"""What TARS's entities have in common."""

from collections.abc import Callable
from operator import attrgetter
from typing import override

from homeassistant.const import Platform
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .entity_ids import lasting_id
from .link.satellite import Satellite
from .reminders.item import Item, Status
from .runtime import Runtime, TarsConfigEntry


class RuntimeEntity(Entity):
    """An entity of the loaded entry."""

    _attr_should_poll = False
    _attr_has_entity_name = True

    @property
    def _runtime(self) -> Runtime:
        entry: TarsConfigEntry | None = self.platform.config_entry
        assert entry
        return entry.runtime_data


class TarsEntity(RuntimeEntity):
    """One for the whole household, of the device called TARS."""

    def __init__(self, entry: TarsConfigEntry) -> None:
        super().__init__()
        self._faculties = entry.runtime_data.faculties
        self._attr_unique_id = entry.entry_id
        self._attr_device_info = dr.DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name="TARS",
            manufacturer="TARS",
            entry_type=dr.DeviceEntryType.SERVICE,
        )
        if not self.translation_key:
            self._attr_name = None


class UpcomingEntity(TarsEntity):
    """Follows the item that is due next."""

    _next: Item | None = None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._look()
        self.async_on_remove(self._runtime.reminders.store.watch(self._on_change))

    def _on_change(self, before: Item | None, after: Item | None) -> None:
        known = self._next
        is_sooner = (
            after
            and after.status is Status.SCHEDULED
            and after.due
            and (not (known and known.due) or after.due < known.due)
        )
        if is_sooner or (known and before is known) or not (before or after):
            self._look()
            self.async_write_ha_state()

    def _look(self) -> None:
        items = self._runtime.reminders.store.items.values()
        scheduled = (item for item in items if item.status is Status.SCHEDULED)
        self._next = min(scheduled, key=attrgetter("due"), default=None)


class SatelliteEntity(RuntimeEntity):
    """An entity of one satellite's device."""

    def __init__(self, subentry_id: str, satellite: Satellite) -> None:
        super().__init__()
        self._subentry_id = subentry_id
        self._satellite = satellite
        self._attr_unique_id = f"{subentry_id}-{self.translation_key or DOMAIN}"
        self._attr_device_info = dr.DeviceInfo(
            identifiers={(DOMAIN, subentry_id)},
            name=satellite.name,
            manufacturer="TARS",
            model="Satellite",
        )

    @property
    def _places(self) -> tuple[str, ...]:
        """Its satellite, as the place of an item."""
        unique_id = f"{self._subentry_id}-{DOMAIN}"
        own = er.async_get(self.hass).async_get_entity_id(
            Platform.ASSIST_SATELLITE, DOMAIN, unique_id
        )
        return (lasting_id(self.hass, own),) if own else ()


def add_for_each_satellite(
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
    make: Callable[[str, Satellite], Entity],
) -> None:
    """Add one entity to each satellite's subentry."""
    for subentry_id, satellite in entry.runtime_data.satellites.items():
        add_entities([make(subentry_id, satellite)], config_subentry_id=subentry_id)
