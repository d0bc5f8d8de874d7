"""The garage door."""

from typing import Any, override

from homeassistant.components.cover import (
    CoverDeviceClass,
    CoverEntity,
    CoverEntityFeature,
)

from .entity import Simulated, platform


class GarageDoor(Simulated, CoverEntity):
    """Opens and closes at once."""

    _attr_device_class = CoverDeviceClass.GARAGE
    _attr_supported_features = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE
    _attr_is_closed = True

    @override
    async def async_open_cover(self, **kwargs: Any) -> None:
        self.become(is_closed=False)

    @override
    async def async_close_cover(self, **kwargs: Any) -> None:
        self.become(is_closed=True)


async_setup_entry = platform(
    lambda: [GarageDoor("cover.garage_door", "Garage door", "Garage")]
)
