"""Diagnostics, with no secrets, addresses or anybody's words."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .const import CONF_PERSONALITY, CONF_SYSLOG
from .providers.settings import ARCHIVE, KEYS, URLS
from .runtime import TarsConfigEntry

# A service's error can quote the request, so only its kind is shown.
_PRIVATE = {
    *ARCHIVE,
    *KEYS,
    *URLS,
    "local_url",
    CONF_SYSLOG,
    CONF_PERSONALITY,
    "person",
    "user",
    "heard",
    "said",
    "done",
    "_origin",
}
_TURNS = 20


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: TarsConfigEntry
) -> dict[str, Any]:
    """Return the settings, each service's and satellite's health, and the last turns."""
    faculties = entry.runtime_data.faculties
    turns = await faculties.history.latest(_TURNS)
    for turn in turns:
        turn.failure = turn.failure and ":".join(turn.failure.split(":")[:2])[:40]
        for step in turn.steps:
            step.failure = step.failure and step.failure.partition(":")[0]
    services = faculties.services
    diagnostics = {
        "settings": {**entry.data, **entry.options},
        "services": [
            {"name": provider.name, "skipped": services.breaker.trouble(provider)}
            for provider in services.all
        ],
        "satellites": [
            {
                "connected": satellite.welcome and asdict(satellite.welcome),
                "obstacle": satellite.obstacle,
                "controls": asdict(satellite.controls),
                "voiceprints": bool(
                    satellite.voice_model and satellite.voice_model.name
                ),
                "phase": satellite.room.phase.name,
            }
            for satellite in entry.runtime_data.satellites.values()
        ],
        "turns": [asdict(turn) for turn in turns],
    }
    return async_redact_data(diagnostics, _PRIVATE)
