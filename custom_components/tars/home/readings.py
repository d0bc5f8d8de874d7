"""An entity's state in words that can be said."""

from datetime import datetime

from homeassistant.components.sensor import async_rounded_state
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.translation import async_translate_state
from homeassistant.util import dt as dt_util

_UNITS = {"°C": "degrees", "°F": "degrees", "%": "percent"}


def clock(moment: datetime) -> str:
    """Return the time of day in the house."""
    local = dt_util.as_local(moment)
    if local.minute == 0 and local.hour % 12 == 0:
        return "noon" if local.hour else "midnight"
    minutes = f":{local.minute:02}" if local.minute else ""
    return f"{local.hour % 12 or 12}{minutes} {'AM' if local.hour < 12 else 'PM'}"


def day(moment: datetime) -> str:
    """Return the date in the house."""
    local = dt_util.as_local(moment)
    return f"{local:%A, %B} {local.day}"


def degrees(value: float) -> str:
    """Return a temperature."""
    return f"{round(float(value), 1):g} degrees"


def reading(hass: HomeAssistant, state: State) -> str:
    """Return what completes "The thing is …"."""
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    if device_class == "timestamp" and (moment := dt_util.parse_datetime(state.state)):
        is_today = dt_util.as_local(moment).date() == dt_util.now().date()
        return clock(moment) if is_today else f"{clock(moment)} on {day(moment)}"
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    if unit and any(map(str.isdigit, state.state)):
        value = async_rounded_state(hass, state.entity_id, state)
        return f"{value} {_UNITS.get(unit, unit)}"
    word = async_translate_state(
        hass, state.state, state.domain, None, None, device_class
    )
    if word != state.state:
        word = word.lower()
    word = word.replace("_", " ")
    if state.domain == "climate" and state.state not in (
        "off",
        "unavailable",
        "unknown",
    ):
        target = state.attributes.get("temperature")
        return f"set to {word}" + (
            f" at {degrees(target)}" if target is not None else ""
        )
    if (
        state.domain == "weather"
        and (now := state.attributes.get("temperature")) is not None
    ):
        return f"{word} and {degrees(now)}"
    return word
