"""The companion app, registered with the real mobile_app integration and on local push."""

import json

from homeassistant.components import webhook
from homeassistant.components.mobile_app.push_notification import PushChannel
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from homeassistant.util.aiohttp import MockRequest


class Phone:
    def __init__(self, hass, name):
        self._hass = hass
        self._name = name
        self.notices = []
        self.taps = None
        """The title of the button that its owner taps at once."""

    async def register(self, user):
        hass = self._hass
        assert await async_setup_component(hass, "mobile_app", {})
        about = (
            "app_id",
            "app_name",
            "app_version",
            "manufacturer",
            "model",
            "os_name",
            "os_version",
        )
        data = dict.fromkeys(about, "stand-in") | {
            "app_data": {"push_websocket_channel": True},
            "device_id": self._name,
            "device_name": self._name,
            "supports_encryption": False,
            "user_id": user.id,
            "webhook_id": self._name,
        }
        result = await hass.config_entries.flow.async_init(
            "mobile_app", data=data, context={"source": "registration"}
        )
        await hass.async_block_till_done()
        (device,) = dr.async_entries_for_config_entry(
            dr.async_get(hass), result["result"].entry_id
        )
        self.device_id = device.id
        channel = PushChannel(hass, self._name, False, self._notified, lambda: None)
        hass.data["mobile_app"]["push_channel"][self._name] = channel
        return self

    def go_offline(self):
        del self._hass.data["mobile_app"]["push_channel"][self._name]

    async def tap(self, title, notice=None):
        buttons = (notice or self.notices[-1])["data"]["actions"]
        (action,) = (one["action"] for one in buttons if one["title"] == title)
        event = {
            "event_type": "mobile_app_notification_action",
            "event_data": {"action": action},
        }
        body = json.dumps({"type": "fire_event", "data": event}).encode()
        await webhook.async_handle_webhook(
            self._hass, self._name, MockRequest(body, "app", "POST")
        )

    def _notified(self, notice):
        self.notices.append(notice)
        if any(one["title"] == self.taps for one in notice["data"].get("actions", ())):
            self._hass.async_create_task(self.tap(self.taps, notice))
