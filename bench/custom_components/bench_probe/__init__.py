"""Counts Home Assistant's tasks, and fills it with as many entities as `entities.txt` says."""

import asyncio
from collections import Counter
import gc
from itertools import product
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

DOMAIN = "bench_probe"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
_PLACES = "attic cellar studio pantry nursery gym library porch loft annex".split()  # noqa: SIM905
_THINGS = {"light": "spot", "switch": "socket", "fan": "vent", "light ": "strip"}


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """The entities are only states, which can be read and searched."""

    async def look(_: ServiceCall) -> dict[str, Any]:
        gc.collect()
        tasks = (getattr(t.get_coro(), "__qualname__", "") for t in asyncio.all_tasks())
        return {"tasks": Counter(tasks)}

    hass.services.async_register(DOMAIN, "look", look, None, SupportsResponse.ONLY)
    wanted = Path(hass.config.path("entities.txt"))
    count = await hass.async_add_executor_job(
        lambda: int(wanted.read_text()) if wanted.exists() else 0
    )
    names = product(range(1, 1000), _PLACES, _THINGS.items())
    for _, (number, place, (domain, thing)) in zip(range(count), names, strict=False):
        name = f"{place} {thing} {number}"
        entity_id = f"{domain.strip()}.{name.replace(' ', '_')}"
        hass.states.async_set(entity_id, "off", {"friendly_name": name.capitalize()})
    return True
