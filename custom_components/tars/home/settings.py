"""The plans of verbs that take a value: a level, a colour or a mode."""

from collections.abc import Iterable

from homeassistant.components import light
from homeassistant.core import State
from homeassistant.util import color as color_util

from .commands import CannotError, Plan, Result, Value, has, is_in, near
from .naming import words

TRAVEL_S = 45
_VOLUME_STEP = 10
_BRIGHTNESS_STEP = 30
_LEVEL_STEP = 25
_DIMMEST = 5
_HUE_TOLERANCE = 20
_POSITION_TOLERANCE = 3
# The attribute that lists the choices, the service, its field, and where the choice shows.
MODES: dict[str, list[tuple[str, str, str, str | None]]] = {
    "climate": [
        ("hvac_modes", "set_hvac_mode", "hvac_mode", None),
        ("preset_modes", "set_preset_mode", "preset_mode", "preset_mode"),
    ],
    "fan": [("preset_modes", "set_preset_mode", "preset_mode", "preset_mode")],
    "humidifier": [("available_modes", "set_mode", "mode", "mode")],
    "input_select": [("options", "select_option", "option", None)],
    "light": [("effect_list", "turn_on", "effect", "effect")],
    "media_player": [("source_list", "select_source", "source", "source")],
    "select": [("options", "select_option", "option", None)],
    "vacuum": [("fan_speed_list", "set_fan_speed", "fan_speed", "fan_speed")],
    "water_heater": [("operation_list", "set_operation_mode", "operation_mode", None)],
}
_SAME_MODE = {"heating": "heat", "cooling": "cool", "automatic": "auto"}


def _number(value: Value, lowest: float = 0, highest: float = 100) -> float:
    try:
        number = float(str(value).removesuffix("%"))
    except ValueError:
        raise CannotError(Result.BAD_VALUE) from None
    if not lowest <= number <= highest:
        raise CannotError(Result.BAD_VALUE)
    return number


def _step(value: Value, usual: float) -> float:
    steps: dict[Value, float] = {"up": usual, "down": -usual}
    return steps.get(value) or _number(value, -100)


def _within(level: float, lowest: float = 0) -> float:
    return min(max(round(level), lowest), 100)


def _choice(value: Value, choices: Iterable[str] | None) -> str | None:
    def plain(text: object) -> list[str]:
        return [_SAME_MODE.get(word, word) for word in words(str(text))]

    return next((one for one in choices or () if plain(one) == plain(value)), None)


def brightness(state: State, value: Value) -> Plan:
    """A light."""
    percent, modes = _number(value), state.attributes.get("supported_color_modes")
    if modes and not light.brightness_supported(modes):
        raise CannotError(Result.UNSUPPORTED)
    is_done = near("brightness", percent * 2.55, 3) if percent else is_in("off")
    return Plan("turn_on", is_done, {"brightness_pct": percent})


def change_brightness(state: State, value: Value) -> Plan:
    """Dimming never turns a light off, or on."""
    if state.state == "off" and _step(value, 1) < 0:
        raise CannotError(Result.ALREADY)
    now = (state.attributes.get("brightness") or 0) / 2.55
    return brightness(state, _within(now + _step(value, _BRIGHTNESS_STEP), _DIMMEST))


def color(state: State, value: Value) -> Plan:
    """A colour by its name, or as #rrggbb."""
    try:
        is_hex = str(value).startswith("#") and len(str(value)) == len("#rrggbb")
        rgb = tuple(
            bytes.fromhex(str(value)[1:])
            if is_hex
            else color_util.color_name_to_rgb(str(value))
        )
        hue, saturation = color_util.color_RGB_to_hs(*rgb)
    except TypeError, ValueError:
        raise CannotError(Result.BAD_VALUE) from None
    modes = state.attributes.get("supported_color_modes")
    if modes and not light.color_supported(modes):
        raise CannotError(Result.UNSUPPORTED)

    def is_done(state: State) -> bool:
        if not (shown := state.attributes.get("hs_color")):
            return False
        hue_off = abs((shown[0] - hue + 180) % 360 - 180) if saturation else 0
        return bool(hue_off <= _HUE_TOLERANCE and abs(shown[1] - saturation) <= 20)

    return Plan("turn_on", is_done, {"rgb_color": rgb})


def kelvin(state: State, value: Value) -> Plan:
    """A shade of white, which a colour bulb imitates."""
    lowest = state.attributes.get("min_color_temp_kelvin", 1000)
    highest = state.attributes.get("max_color_temp_kelvin", 10_000)
    wanted = round(min(max(_number(value, 1000, 10_000), lowest), highest))
    is_done = near("color_temp_kelvin", wanted, 100)
    modes = state.attributes.get("supported_color_modes")
    if modes and not light.color_temp_supported(modes):
        rgb = bytes(map(round, color_util.color_temperature_to_rgb(wanted)))
        is_done = color(state, f"#{rgb.hex()}").is_done or is_done
    return Plan("turn_on", is_done, {"color_temp_kelvin": wanted})


def temperature(state: State, value: Value) -> Plan:
    """A thermostat or a water heater."""
    limits = state.attributes.get("min_temp", 0), state.attributes.get("max_temp", 100)
    wanted = _number(value, *limits)
    tolerance = (state.attributes.get("target_temp_step") or 0.5) / 2
    is_done = near("temperature", wanted, tolerance)
    return Plan("set_temperature", is_done, {"temperature": wanted}, deadline_s=10)


def change_temperature(state: State, value: Value) -> Plan:
    """A degree at a time."""
    now = _number(state.attributes.get("temperature"), -100, 500)
    return temperature(state, now + _step(value, 1))


def mode(state: State, value: Value) -> Plan:
    """One of the choices that the entity lists."""
    for listed_in, service, name, shown_in in MODES[state.domain]:
        if chosen := _choice(value, state.attributes.get(listed_in)):
            is_done = has(shown_in, chosen) if shown_in else is_in(chosen)
            return Plan(service, is_done, {name: chosen}, deadline_s=10)
    raise CannotError(Result.BAD_VALUE)


def fan_mode(state: State, value: Value) -> Plan:
    """An air conditioner's fan."""
    if not (chosen := _choice(value, state.attributes.get("fan_modes"))):
        raise CannotError(Result.BAD_VALUE)
    return Plan("set_fan_mode", has("fan_mode", chosen), {"fan_mode": chosen}, 10)


def speed(state: State, value: Value) -> Plan:
    """A fan of three speeds goes to the next one up."""
    percent = round(_number(value))
    step = state.attributes.get("percentage_step") or 1
    is_done = near("percentage", percent + step / 2 - 0.5, step / 2 + 0.01)
    return Plan(
        "set_percentage", is_done if percent else is_in("off"), {"percentage": percent}
    )


def change_speed(state: State, value: Value) -> Plan:
    """By one of the fan's own speeds, if it has few."""
    step = max(state.attributes.get("percentage_step") or 1, _LEVEL_STEP)
    now = state.attributes.get("percentage") or 0
    return speed(state, _within(int(now + _step(value, step))))


def position(state: State, value: Value) -> Plan:
    """A cover or a valve."""
    percent = round(_number(value))
    is_done = near("current_position", percent, _POSITION_TOLERANCE)
    service = f"set_{state.domain}_position"
    return Plan(service, is_done, {"position": percent}, TRAVEL_S)


def humidity(state: State, value: Value) -> Plan:
    """A humidifier."""
    lowest = state.attributes.get("min_humidity", 0)
    wanted = round(_number(value, lowest, state.attributes.get("max_humidity", 100)))
    return Plan("set_humidity", near("humidity", wanted, 1), {"humidity": wanted}, 10)


def number(state: State, value: Value) -> Plan:
    """A number, or a helper that holds one."""
    limits = state.attributes.get("min", 0), state.attributes.get("max", 100)
    wanted = _number(value, *limits)
    return Plan("set_value", is_in(str(wanted), f"{wanted:g}"), {"value": wanted})


def volume(_: State, value: Value) -> Plan:
    """A media player."""
    level = _number(value) / 100
    is_done = near("volume_level", level, 0.015)
    return Plan("volume_set", is_done, {"volume_level": level})


def change_volume(state: State, value: Value) -> Plan:
    """Some players have steps but no level."""
    step = _step(value, _VOLUME_STEP)
    if (level := state.attributes.get("volume_level")) is None:
        return Plan("volume_up" if step > 0 else "volume_down", None)
    return volume(state, _within(level * 100 + step))
