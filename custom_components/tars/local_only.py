"""The setting under which nothing leaves the house."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_URL
from homeassistant.core import HomeAssistant
from yarl import URL

from . import repair_notice
from .const import CONF_APIS, CONF_LOCAL_ONLY
from .people import phone
from .providers import locality


async def values_in_force(hass: HomeAssistant, entry: ConfigEntry) -> dict[str, Any]:
    """Return the entry's settings, less what is turned off. A notice names all of that."""
    values = {**entry.options, **entry.data}
    if not values.get(CONF_LOCAL_ONLY):
        return values
    off = await locality.away(hass, values)
    servers = {
        f"mcp-{server.entry_id}": server.title
        for server in hass.config_entries.async_entries("mcp")
        if not locality.is_at_home(URL(server.data[CONF_URL]))
    }
    chosen = values.get(CONF_APIS, [])
    names = [
        *off.values(),
        *(f"the plugin {servers[one]}" for one in chosen if one in servers),
        *(f"notifications to {app.title}" for app in phone.pushed_from_afar(hass)),
    ]
    if names:
        repair_notice.show(hass, "local_only", names="; ".join(names))
    kept = {name: value for name, value in values.items() if name not in off}
    return kept | {CONF_APIS: [one for one in chosen if one not in servers]}
