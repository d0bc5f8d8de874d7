"""The companion app: finding a person's, notifying it, and asking for a tap."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
import logging
import secrets
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..const import CONF_LOCAL_ONLY, DOMAIN
from .asker import Person

_LOGGER = logging.getLogger(__name__)

TAP_DEADLINE_S = 45
TAPPED = "mobile_app_notification_action"
# Otherwise a sleeping phone may show it only minutes later.
AT_ONCE = {"priority": "high", "push": {"interruption-level": "time-sensitive"}}
_APP = "mobile_app"


def registration(hass: HomeAssistant, device_id: str) -> ConfigEntry | None:
    """Return the companion app on a device, if it can be sent notifications."""
    device = dr.async_get(hass).async_get(device_id)
    for app in _apps(hass):
        if device and (_APP, app.data.get("device_id")) in device.identifiers:
            return app
    return None


def apps_of(hass: HomeAssistant, person: Person) -> list[ConfigEntry]:
    """Return the apps with a person's login. If any tracks them, the rest are wall tablets."""
    own = [app for app in _apps(hass) if app.data["user_id"] == person.user_id]
    state = hass.states.get(person.entity_id)
    trackers = state.attributes.get("device_trackers", ()) if state else ()
    entities = filter(None, map(er.async_get(hass).async_get, trackers))
    carried = {entity.config_entry_id for entity in entities}
    return [app for app in own if app.entry_id in carried] or own


def pushed_from_afar(hass: HomeAssistant) -> list[ConfigEntry]:
    """Return the apps whose notifications may go through a push service."""
    apps = hass.config_entries.async_entries(_APP)
    return [app for app in apps if "push_url" in app.data.get("app_data", {})]


def _apps(hass: HomeAssistant) -> list[ConfigEntry]:
    own = hass.config_entries.async_entries(DOMAIN)
    is_local_only = any(entry.options.get(CONF_LOCAL_ONLY) for entry in own)
    return [
        app
        for app in hass.config_entries.async_loaded_entries(_APP)
        if app.data.get("app_data", {}).keys() & {"push_url", "push_websocket_channel"}
        if not (is_local_only and app in pushed_from_afar(hass))
    ]


async def confirm(
    hass: HomeAssistant,
    device_id: str,
    what: Sequence[str],
    on_sent: Callable[[], None],
) -> bool | None:
    """Return whether they tapped Confirm in time, or None if the phone cannot be asked."""
    if not (app := registration(hass, device_id)):
        return None
    tag = f"TARS_{secrets.token_hex(16)}"
    answers = {f"{tag}_YES": True, f"{tag}_NO": False}
    answer: asyncio.Future[bool] = hass.loop.create_future()

    @callback
    def tapped(event: Event[Mapping[str, Any]]) -> None:
        is_theirs = event.context.user_id == app.data["user_id"]
        action = str(event.data.get("action"))
        if is_theirs and action in answers and not answer.done():
            answer.set_result(answers[action])

    yes, no = answers
    data = {
        "tag": tag,
        "actions": [
            {"action": yes, "title": "Confirm", "authenticationRequired": True},
            {"action": no, "title": "Refuse"},
        ],
        "ttl": 0,
        **AT_ONCE,
    }
    stop = hass.bus.async_listen(TAPPED, tapped)
    try:
        async with asyncio.timeout(TAP_DEADLINE_S):
            await notify(hass, app, f"{'. '.join(what)}?", data)
            on_sent()
            return await answer
    except HomeAssistantError as err:
        _LOGGER.warning("Cannot ask %s to confirm: %s", app.title, err)
        return None
    except TimeoutError:
        hass.async_create_background_task(withdraw(hass, app, tag), "tars tap")
        return False
    finally:
        stop()


async def withdraw(hass: HomeAssistant, app: ConfigEntry, tag: str) -> None:
    """Take a notification off a phone, if it can be reached."""
    with suppress(HomeAssistantError):
        await notify(hass, app, "clear_notification", {"tag": tag})


async def notify(
    hass: HomeAssistant, app: ConfigEntry, message: str, data: dict[str, Any]
) -> None:
    """Send a notification, or raise HomeAssistantError."""
    # Each phone's own service goes by a name that another phone can take.
    notice = {"title": "TARS", "message": message, "data": data}
    if not (service := hass.data[_APP].get("notify")):
        raise HomeAssistantError("notifications are not set up")
    await service.async_send_message(**notice, target=[app.data["webhook_id"]])
