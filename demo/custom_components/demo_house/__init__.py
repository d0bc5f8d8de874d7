"""The demo's house. Every device in it is simulated."""

from homeassistant.config_entries import SOURCE_IMPORT, ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .entity import DOMAIN

CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
PLATFORMS = (
    Platform.BINARY_SENSOR,
    Platform.CALENDAR,
    Platform.CLIMATE,
    Platform.COVER,
    Platform.LIGHT,
    Platform.LOCK,
    Platform.MEDIA_PLAYER,
    Platform.SWITCH,
    Platform.WEATHER,
)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Make the entry that devices need, the first time."""
    if not hass.config_entries.async_entries(DOMAIN):
        flow = hass.config_entries.flow.async_init(
            DOMAIN, context={"source": SOURCE_IMPORT}
        )
        hass.async_create_task(flow)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Furnish the house."""
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Empty the house."""
    await hass.config_entries.async_unload_platforms_or_raise(entry, PLATFORMS)
