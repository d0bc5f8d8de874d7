"""What each verb really does to each kind of entity, and how to tell that it has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from homeassistant.core import State
from homeassistant.util import color as color_util

_VOLUME_STEP = 10
_BRIGHTNESS_STEP = 30
_DIMMEST = 5
_HUE_TOLERANCE = 20


class Verb(StrEnum):
    """What can be asked of a device. Levels are in percent."""

    TURN_ON = auto()
    TURN_OFF = auto()
    LOCK = auto()
    UNLOCK = auto()
    OPEN = auto()
    CLOSE = auto()
    SET_BRIGHTNESS = auto()
    CHANGE_BRIGHTNESS = auto()
    SET_COLOR = auto()
    SET_KELVIN = auto()
    SET_TEMPERATURE = auto()
    CHANGE_TEMPERATURE = auto()
    SET_FAN_MODE = auto()
    SET_SPEED = auto()
    SET_VOLUME = auto()
    CHANGE_VOLUME = auto()
    MUTE = auto()
    UNMUTE = auto()
    PLAY = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()


type Value = float | str | None


@dataclass(frozen=True)
class Plan:
    """A service of the entity's own domain. With no `is_done`, its effect cannot be read."""

    service: str
    is_done: Callable[[State], bool] | None
    data: Mapping[str, Any] = field(default_factory=dict)
    deadline_s: float = 5


type _Planner = Callable[[State, Value], Plan]


def plan(verb: Verb, state: State, value: Value) -> Plan | None:
    """Return the plan, or None if TARS has none. A senseless value raises ValueError."""
    planner = _PLANNERS.get((state.domain, verb))
    return planner(state, value) if planner else None


def _always(fixed: Plan) -> _Planner:
    return lambda _state, _value: fixed


def _is(*wanted: str) -> Callable[[State], bool]:
    return lambda state: state.state in wanted


def _near(attribute: str, wanted: float, tolerance: float) -> Callable[[State], bool]:
    def is_near(state: State) -> bool:
        value = state.attributes.get(attribute)
        return value is not None and abs(float(value) - wanted) <= tolerance

    return is_near


def _has(attribute: str, wanted: object) -> Callable[[State], bool]:
    return lambda state: bool(state.attributes.get(attribute) == wanted)


def _number(value: Value, lowest: float = 0, highest: float = 100) -> float:
    number = float(str(value).removesuffix("%"))
    if not lowest <= number <= highest:
        raise ValueError(f"{number:g} is outside {lowest:g} to {highest:g}")
    return number


def _brightness(_: State, value: Value) -> Plan:
    percent = _number(value)
    is_done = _near("brightness", percent * 2.55, 3) if percent else _is("off")
    return Plan("turn_on", is_done, {"brightness_pct": percent})


def _step(value: Value, usual: float) -> float:
    steps: dict[Value, float] = {"up": usual, "down": -usual}
    return steps.get(value) or _number(value, -100)


def _change_brightness(state: State, value: Value) -> Plan:
    step = _step(value, _BRIGHTNESS_STEP)
    now = (state.attributes.get("brightness") or 0) / 2.55
    return _brightness(state, min(max(round(now + step), _DIMMEST), 100))


def _color(_: State, value: Value) -> Plan:
    rgb = color_util.color_name_to_rgb(str(value))
    hue, saturation = color_util.color_RGB_to_hs(*rgb)

    def is_done(state: State) -> bool:
        if not (shown := state.attributes.get("hs_color")):
            return False
        hue_off = abs((shown[0] - hue + 180) % 360 - 180) if saturation else 0
        return bool(hue_off <= _HUE_TOLERANCE and abs(shown[1] - saturation) <= 20)

    return Plan("turn_on", is_done, {"rgb_color": tuple(rgb)})


def _kelvin(state: State, value: Value) -> Plan:
    lowest = state.attributes.get("min_color_temp_kelvin", 1000)
    highest = state.attributes.get("max_color_temp_kelvin", 10_000)
    kelvin = round(min(max(_number(value, 1000, 10_000), lowest), highest))
    is_done = _near("color_temp_kelvin", kelvin, 100)
    return Plan("turn_on", is_done, {"color_temp_kelvin": kelvin})


def _temperature(state: State, value: Value) -> Plan:
    limits = state.attributes.get("min_temp", 0), state.attributes.get("max_temp", 100)
    wanted = _number(value, *limits)
    tolerance = (state.attributes.get("target_temp_step") or 0.5) / 2
    is_done = _near("temperature", wanted, tolerance)
    return Plan("set_temperature", is_done, {"temperature": wanted}, deadline_s=10)


def _change_temperature(state: State, value: Value) -> Plan:
    return _temperature(
        state, _number(state.attributes.get("temperature"), -100, 500) + _step(value, 1)
    )


def _fan_mode(_: State, value: Value) -> Plan:
    return Plan("set_fan_mode", _has("fan_mode", value), {"fan_mode": value})


def _speed(state: State, value: Value) -> Plan:
    percent = round(_number(value))
    step = state.attributes.get("percentage_step") or 1
    # A fan of three speeds goes to the next one up.
    is_done = _near("percentage", percent + step / 2 - 0.5, step / 2 + 0.01)
    return Plan(
        "set_percentage", is_done if percent else _is("off"), {"percentage": percent}
    )


def _volume(_: State, value: Value) -> Plan:
    level = _number(value) / 100
    return Plan(
        "volume_set", _near("volume_level", level, 0.015), {"volume_level": level}
    )


def _change_volume(state: State, value: Value) -> Plan:
    step = _step(value, _VOLUME_STEP)
    if (level := state.attributes.get("volume_level")) is None:
        return Plan("volume_up" if step > 0 else "volume_down", None)
    return _volume(state, min(max(round(level * 100 + step), 0), 100))


def _mute(muted: bool) -> _Planner:
    is_done = _has("is_volume_muted", muted)
    return _always(Plan("volume_mute", is_done, {"is_volume_muted": muted}))


def _is_on(state: State) -> bool:
    return state.state not in ("off", "standby", "unknown", "unavailable")


_SWITCHED = {
    "climate": 10,
    "fan": 5,
    "humidifier": 5,
    "input_boolean": 5,
    "light": 5,
    "media_player": 15,
    "switch": 5,
}
_LOCK = _always(Plan("lock", _is("locked"), deadline_s=15))
_CLOSE = _always(Plan("close_cover", _is("closed"), deadline_s=45))

_PLANNERS: dict[tuple[str, Verb], _Planner] = {
    **{
        (domain, verb): _always(Plan(verb.value, is_done, deadline_s=deadline_s))
        for domain, deadline_s in _SWITCHED.items()
        for verb, is_done in (
            (Verb.TURN_ON, _is_on),
            (Verb.TURN_OFF, _is("off", "standby")),
        )
    },
    # Home Assistant's sentences call locking "on" and closing "off".
    ("lock", Verb.LOCK): _LOCK,
    ("lock", Verb.TURN_ON): _LOCK,
    ("cover", Verb.CLOSE): _CLOSE,
    ("cover", Verb.TURN_OFF): _CLOSE,
    ("light", Verb.SET_BRIGHTNESS): _brightness,
    ("light", Verb.CHANGE_BRIGHTNESS): _change_brightness,
    ("climate", Verb.CHANGE_TEMPERATURE): _change_temperature,
    ("light", Verb.SET_COLOR): _color,
    ("light", Verb.SET_KELVIN): _kelvin,
    ("climate", Verb.SET_TEMPERATURE): _temperature,
    ("climate", Verb.SET_FAN_MODE): _fan_mode,
    ("fan", Verb.SET_SPEED): _speed,
    ("media_player", Verb.SET_VOLUME): _volume,
    ("media_player", Verb.CHANGE_VOLUME): _change_volume,
    ("media_player", Verb.MUTE): _mute(True),
    ("media_player", Verb.UNMUTE): _mute(False),
    ("media_player", Verb.PLAY): _always(
        Plan("media_play", _is("playing", "buffering"))
    ),
    ("media_player", Verb.PAUSE): _always(
        Plan("media_pause", _is("paused", "idle", "off"))
    ),
    ("media_player", Verb.NEXT): _always(Plan("media_next_track", None)),
    ("media_player", Verb.PREVIOUS): _always(Plan("media_previous_track", None)),
}
