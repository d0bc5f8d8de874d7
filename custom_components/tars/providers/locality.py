"""Which of the household's services are at home."""

from collections.abc import Mapping
from ipaddress import ip_address
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotFound, async_get_integration
from yarl import URL

from ..const import CONF_LOCAL_ONLY, CONF_SYSLOG
from ..journal.syslog import address_of
from .settings import CONF_STT_ENTITY, CONF_TTS_ENTITY

_CLOUD = {
    "deepgram_api_key": "Deepgram",
    "groq_api_key": "Groq",
    "cerebras_api_key": "Cerebras",
    "openai_api_key": "OpenAI",
    "cartesia_api_key": "Cartesia",
    "telegram_api_key": "Telegram",
}
_BY_ADDRESS = {
    "local_url": "your own model server",
    "archive_url": "the archive",
    CONF_SYSLOG: "forwarding the audit trail",
}
_HOME_NAMES = (
    ".home.arpa",
    ".internal",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
)


def is_at_home(url: URL) -> bool:
    """Judge by the address alone, since looking a name up would already leave the house."""
    host = (url.host or "").rstrip(".")
    try:
        return not ip_address(host).is_global
    except ValueError:
        return (bool(host) and "." not in host) or host.endswith(_HOME_NAMES)


async def away(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[str, str]:
    """Return the name of each service that is set up and not at home, by its setting."""
    found = {key: name for key, name in _CLOUD.items() if values.get(key)}
    for key, name in _BY_ADDRESS.items():
        read = address_of if key == CONF_SYSLOG else URL
        if values.get(key) and not is_at_home(url := read(values[key])):
            found[key] = f"{name}, at {url.host}"
    for key in (CONF_STT_ENTITY, CONF_TTS_ENTITY):
        if values.get(key) and not await _is_local(hass, values[key]):
            found[key] = values[key]
    return found


async def turned_off(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[str, str]:
    """Return those that "local only" turns off."""
    return await away(hass, values) if values.get(CONF_LOCAL_ONLY) else {}


async def _is_local(hass: HomeAssistant, entity_id: str) -> bool:
    """An entity is if its integration says so, and any host that it is given is at home."""
    if not (entity := er.async_get(hass).async_get(entity_id)):
        return False
    try:
        integration = await async_get_integration(hass, entity.platform)
    except IntegrationNotFound:
        return False
    entry = hass.config_entries.async_get_entry(entity.config_entry_id or "")
    host = entry.data.get("host") if entry else None
    try:
        is_near = not host or is_at_home(URL(host if "://" in host else f"//{host}"))
    except ValueError:
        is_near = False
    return is_near and (integration.iot_class or "").startswith("local")
