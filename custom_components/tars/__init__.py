"""TARS, a voice assistant for one household."""

from functools import partial

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from . import actions, panel, pipeline, repair_notice
from .assembly import assemble
from .const import DOMAIN
from .delivery.loudspeaker import ReplyView
from .lifetime import Lifetime
from .runtime import TarsConfigEntry
from .signals import Topic, publish

PLATFORMS = (
    Platform.ASSIST_SATELLITE,
    Platform.BINARY_SENSOR,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.NOTIFY,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.STT,
    Platform.SWITCH,
    Platform.TIMER_LIST,
    Platform.TTS,
)
CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the actions, and the panel's commands."""
    actions.register(hass)
    await panel.register(hass)
    hass.http.register_view(ReplyView)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    """Set up TARS."""
    # First, or a change that is saved while this waits for something would be missed.
    entry.async_on_unload(entry.add_update_listener(_reload))
    entry.runtime_data = await assemble(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await pipeline.ensure(hass, entry)
    await panel.show(hass)
    entry.async_on_unload(
        entry.async_on_state_change(partial(publish, hass, Topic.LOADED))
    )
    # Only now have the entities restored the mute switch, which must be the first word.
    Lifetime(hass, entry).begin()


async def async_unload_entry(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    """Unload TARS. Its notices go too, and come back if they still hold."""
    await entry.runtime_data.phones.close()
    await hass.config_entries.async_unload_platforms_or_raise(entry, PLATFORMS)
    repair_notice.clear_passing(hass)


async def async_remove_entry(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    """Remove the pipeline that TARS made, and the panel."""
    panel.hide(hass)
    await pipeline.remove(hass, entry)


async def _reload(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
