"""Weather that never changes."""

from homeassistant.components.weather import WeatherEntity
from homeassistant.const import UnitOfTemperature

from .entity import Simulated, platform


class Weather(Simulated, WeatherEntity):
    """Mild and grey."""

    _attr_condition = "cloudy"
    _attr_native_temperature = 12
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS


async_setup_entry = platform(lambda: [Weather("weather.home", "Simulated weather")])
