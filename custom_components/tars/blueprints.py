"""Laying TARS's blueprints where Home Assistant looks for them."""

import logging
from pathlib import Path

from homeassistant.core import HomeAssistant

from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_SHIPPED = Path(__file__).with_name("routines")


async def install(hass: HomeAssistant) -> None:
    """Add those that are not there. One that is there may have been edited, and stays."""

    def copy() -> None:
        folder = Path(hass.config.path("blueprints", "automation", DOMAIN))
        folder.mkdir(parents=True, exist_ok=True)
        for path in _SHIPPED.glob("*.yaml"):
            if not (folder / path.name).exists():
                path.copy_into(folder)

    try:
        await hass.async_add_executor_job(copy)
    except OSError as err:
        _LOGGER.warning("Cannot add the blueprints: %s", err)
