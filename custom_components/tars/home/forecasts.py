"""What a weather entity expects of the coming days."""

import asyncio
from dataclasses import dataclass
from datetime import date
from typing import Any

from homeassistant.components.weather import WeatherEntityFeature
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from .acting import attempt
from .commands import CannotError

_DEADLINE_S = 3
_KINDS = {
    "daily": WeatherEntityFeature.FORECAST_DAILY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
}


@dataclass(frozen=True)
class Forecast:
    """One day's. A service may leave out any part."""

    condition: str | None
    high: float | None
    rain_percent: float | None


async def forecasts(hass: HomeAssistant, state: State) -> dict[date, Forecast]:
    """Return the days that an entity tells of, which are none if it is slow or down."""
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    if not (kinds := [kind for kind, flag in _KINDS.items() if features & flag]):
        return {}
    data = {ATTR_ENTITY_ID: state.entity_id, "type": kinds[0]}
    asking = hass.services.async_call(
        "weather", "get_forecasts", data, True, return_response=True
    )
    try:
        async with asyncio.timeout(_DEADLINE_S):
            response: Any = await attempt(f"Reading {state.entity_id}", asking)
    except CannotError, TimeoutError:
        return {}
    return {
        dt_util.as_local(moment).date(): Forecast(
            one.get("condition"),
            one.get("temperature"),
            one.get("precipitation_probability"),
        )
        for one in reversed(response[state.entity_id]["forecast"])
        if one.get("is_daytime") is not False
        and (moment := dt_util.parse_datetime(one["datetime"]))
    }
