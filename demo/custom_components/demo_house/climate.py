"""A thermostat, and an air conditioner that is worked by infrared."""

from typing import Any, override

from homeassistant.components.climate import (
    ClimateEntity,
    ClimateEntityFeature,
    HVACMode,
)
from homeassistant.const import UnitOfTemperature

from .entity import Simulated, platform


class Climate(Simulated, ClimateEntity):
    """Has one mode besides off."""

    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_native_target_temperature = 20
    _attr_supported_features = (
        ClimateEntityFeature.TARGET_TEMPERATURE
        | ClimateEntityFeature.TURN_ON
        | ClimateEntityFeature.TURN_OFF
    )

    @override
    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self.become(hvac_mode=hvac_mode)

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        self.become(native_target_temperature=kwargs["temperature"])


async_setup_entry = platform(
    lambda: [
        Climate(
            "climate.thermostat",
            "Thermostat",
            "Hall",
            hvac_modes=[HVACMode.OFF, HVACMode.HEAT],
            hvac_mode=HVACMode.HEAT,
            native_current_temperature=19.5,
        ),
        Climate(
            "climate.bedroom_ac",
            "Bedroom AC",
            "Bedroom",
            hvac_modes=[HVACMode.OFF, HVACMode.COOL],
            hvac_mode=HVACMode.OFF,
            assumed_state=True,
        ),
    ]
)
