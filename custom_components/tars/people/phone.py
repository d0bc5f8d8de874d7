"""Asking a person to confirm something with a tap in the companion app."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
import logging
import secrets
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr

_LOGGER = logging.getLogger(__name__)

TAP_DEADLINE_S = 45
_APP = "mobile_app"


def registration(hass: HomeAssistant, device_id: str) -> ConfigEntry | None:
    """Return the companion app on a device, if it can be sent notifications."""
    device = dr.async_get(hass).async_get(device_id)
    for entry in hass.config_entries.async_entries(_APP):
        is_its = device and (_APP, entry.data.get("device_id")) in device.identifiers
        app_data = entry.data.get("app_data", {})
        can_be_told = "push_url" in app_data or "push_websocket_channel" in app_data
        if is_its and can_be_told and entry.state is ConfigEntryState.LOADED:
            return entry
    return None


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
        # Otherwise a sleeping phone may show it only minutes later.
        "priority": "high",
        "ttl": 0,
        "push": {"interruption-level": "time-sensitive"},
    }
    stop = hass.bus.async_listen("mobile_app_notification_action", tapped)
    try:
        async with asyncio.timeout(TAP_DEADLINE_S):
            await _notify(hass, app, f"{'. '.join(what)}?", data)
            on_sent()
            return await answer
    except HomeAssistantError as err:
        _LOGGER.warning("Cannot ask %s to confirm: %s", app.title, err)
        return None
    except TimeoutError:
        hass.async_create_background_task(_withdraw(hass, app, tag), "tars tap")
        return False
    finally:
        stop()


async def _withdraw(hass: HomeAssistant, app: ConfigEntry, tag: str) -> None:
    with suppress(HomeAssistantError):
        await _notify(hass, app, "clear_notification", {"tag": tag})


async def _notify(
    hass: HomeAssistant, app: ConfigEntry, message: str, data: dict[str, Any]
) -> None:
    # Each phone's own service goes by a name that another phone can take.
    notice = {"title": "TARS", "message": message, "data": data}
    if not (service := hass.data[_APP].get("notify")):
        raise HomeAssistantError("notifications are not set up")
    await service.async_send_message(**notice, target=[app.data["webhook_id"]])
