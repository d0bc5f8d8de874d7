"""Loaded before every other plugin, to fit Home Assistant's to the version in use."""

# Importing it aliases httpx, so it has to come before anything that imports that.
import homeassistant  # noqa: F401
from homeassistant.components import logger
from homeassistant.components.logger import helpers

logger._clear_logger_overwrites = helpers._clear_logger_overwrites  # noqa: SLF001
