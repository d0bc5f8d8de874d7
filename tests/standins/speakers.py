"""Another integration's satellite, such as a Voice PE."""

import asyncio

from homeassistant.components import assist_satellite
from homeassistant.components.assist_satellite.const import DATA_COMPONENT
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util


class StockSatellite(assist_satellite.AssistSatelliteEntity):
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE

    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name
        self.said = []
        self.times = []
        self.media_ids = []
        self.works = True

    async def add(self, hass):
        await hass.data[DATA_COMPONENT].async_add_entities([self])
        return self

    def plug(self, is_in):
        self._attr_available = is_in
        self.async_write_ha_state()

    async def _resolve_announcement_media_id(self, message, media_id, **_):
        self.media_ids.append(media_id)
        return assist_satellite.AssistSatelliteAnnouncement(
            message, "", "", None, "tts"
        )

    async def async_announce(self, announcement):
        if not self.works:
            raise HomeAssistantError("no sound")
        began = dt_util.now()
        await asyncio.sleep(2)
        self.said.append(announcement.message)
        self.times.append(began)

    def async_get_configuration(self):
        return assist_satellite.AssistSatelliteConfiguration([], [], 0)

    async def async_set_configuration(self, config):
        pass

    def on_pipeline_event(self, event):
        pass
