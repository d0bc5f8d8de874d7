"""The boiler."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity

from .entity import Simulated, platform


class Switch(Simulated, SwitchEntity):
    """A relay."""

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.become(is_on=True)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.become(is_on=False)


async_setup_entry = platform(lambda: [Switch("switch.boiler", "Boiler", is_on=True)])
