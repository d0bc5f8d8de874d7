"""Lights, one of them out of reach."""

from typing import Any, override

from homeassistant.components.light import ColorMode, LightEntity

from .entity import Simulated, platform


class Light(Simulated, LightEntity):
    """A dimmable colour bulb."""

    _attr_color_mode = ColorMode.HS
    _attr_supported_color_modes = {ColorMode.HS}  # noqa: RUF012
    _attr_is_on = False
    _attr_brightness = 255
    _attr_hs_color = (0, 0)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.become(is_on=True, **kwargs)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.become(is_on=False)


async_setup_entry = platform(
    lambda: [
        Light("light.kitchen", "Kitchen light", "Kitchen"),
        Light("light.bedroom", "Bedroom light", "Bedroom"),
        Light("light.porch", "Porch light", "Porch", available=False),
    ]
)
