"""What the simulated devices have in common."""

from collections.abc import Awaitable, Callable
from typing import override

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

DOMAIN = "demo_house"

type SetUp = Callable[
    [HomeAssistant, ConfigEntry, AddConfigEntryEntitiesCallback], Awaitable[None]
]


class Simulated(Entity):
    """A device that says it is simulated, and is exposed to Assist."""

    _attr_attribution = "Simulated for the TARS demo"
    _attr_has_entity_name = True
    _attr_name = None
    _attr_should_poll = False

    def __init__(
        self, entity_id: str, name: str, area: str | None = None, **start: object
    ) -> None:
        self.entity_id = self._attr_unique_id = entity_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, slugify(name))},
            name=name,
            model="Simulated",
            suggested_area=area,
        )
        for attribute, value in start.items():
            setattr(self, f"_attr_{attribute}", value)

    @override
    async def async_added_to_hass(self) -> None:
        async_expose_entity(self.hass, "conversation", self.entity_id, True)

    def become(self, **changes: object) -> None:
        """Change attributes and report them."""
        for attribute, value in changes.items():
            setattr(self, f"_attr_{attribute}", value)
        self.async_write_ha_state()


def platform(make: Callable[[], list[Entity]]) -> SetUp:
    """Return the async_setup_entry of a platform with these entities."""

    async def set_up(
        hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
    ) -> None:
        add(make())

    return set_up
