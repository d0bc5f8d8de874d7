"""What each verb really does to each kind of entity, and how to tell that it has."""

from collections.abc import Callable

from homeassistant.components.lock import LockEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from . import errands, settings
from .commands import CannotError, Plan, Result, Value, Verb, has, is_in
from .settings import TRAVEL_S

type _Planner = Callable[[State, Value], Plan]

_BOLT_S = 15
_ROBOT_S = 20
_ARMED = ("away", "home", "night", "vacation")
_SWITCHED_S = {
    "automation": 5,
    "camera": 10,
    "climate": 10,
    "fan": 5,
    "humidifier": 5,
    "input_boolean": 5,
    "light": 5,
    "media_player": 15,
    "remote": 15,
    "siren": 5,
    "switch": 5,
    "water_heater": 10,
}


def plan(verb: Verb, state: State, value: Value) -> Plan:
    """Return the plan, or raise CannotError."""
    if not (planner := _PLANNERS.get((state.domain, verb))):
        raise CannotError(Result.UNSUPPORTED)
    return planner(state, value)


def applies(verb: Verb, domain: str) -> bool:
    """Whether a verb means anything for a kind of entity."""
    if domain == "group":
        return verb in (Verb.TURN_ON, Verb.TURN_OFF)
    return (domain, verb) in _PLANNERS or errands.DOMAINS.get(verb) == domain


def _fixed(
    service: str, *done: str, deadline_s: float = 5, underway: str | None = None
) -> _Planner:
    planned = Plan(service, is_in(*done) if done else None, {}, deadline_s, underway)
    return lambda _state, _value: planned


def _turn_on(state: State, _: Value) -> Plan:
    def is_on(state: State) -> bool:
        return state.state not in ("off", "standby", "unknown", "unavailable")

    return Plan("turn_on", is_on, deadline_s=_SWITCHED_S[state.domain])


def _mute(muted: bool) -> _Planner:
    planned = Plan(
        "volume_mute", has("is_volume_muted", muted), {"is_volume_muted": muted}
    )
    return lambda _state, _value: planned


def _open_fully(state: State, _: Value) -> Plan:
    """A blind that is half-way up already counts as open."""

    def is_done(state: State) -> bool:
        position = state.attributes.get("current_position")
        return state.state == "open" and (position is None or position >= 97)

    return Plan(f"open_{state.domain}", is_done, deadline_s=TRAVEL_S)


def _unlatch(state: State, value: Value) -> Plan:
    if not state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & LockEntityFeature.OPEN:
        return _UNLOCK(state, value)

    def is_done(now: State) -> bool:
        # Most latches spring back before the lock reports.
        return now.state == "open" or (now.state == "unlocked" and now is not state)

    return Plan("open", is_done, deadline_s=_BOLT_S)


def _arm(state: State, value: Value) -> Plan:
    if (how := str(value or "away").removeprefix("armed_")) not in _ARMED:
        raise CannotError(Result.BAD_VALUE)
    if state.attributes.get("code_format") and state.attributes.get(
        "code_arm_required"
    ):
        raise CannotError(Result.NEEDS_CODE)
    return Plan(f"alarm_arm_{how}", is_in(f"armed_{how}"), {}, _BOLT_S, "arming")


def _disarm(state: State, _: Value) -> Plan:
    if state.attributes.get("code_format"):
        raise CannotError(Result.NEEDS_CODE)
    return Plan("alarm_disarm", is_in("disarmed"), deadline_s=_BOLT_S)


_UNLOCK = _fixed("unlock", "unlocked", "open", deadline_s=_BOLT_S)
_PAUSE = _fixed("media_pause", "paused", "idle", "off")
_PLAY = _fixed("media_play", "playing", "buffering")
# Home Assistant's sentences call locking and opening "on", and their opposites "off".
_TABLE: dict[str, dict[tuple[Verb, ...], _Planner]] = {
    "alarm_control_panel": {(Verb.ARM,): _arm, (Verb.DISARM,): _disarm},
    "button input_button": {(Verb.TURN_ON, Verb.START): _fixed("press")},
    "climate": {(Verb.SET_FAN_MODE,): settings.fan_mode},
    "climate water_heater": {
        (Verb.SET_TEMPERATURE,): settings.temperature,
        (Verb.CHANGE_TEMPERATURE,): settings.change_temperature,
    },
    **{
        domain: {
            (Verb.OPEN, Verb.TURN_ON): _open_fully,
            (Verb.CLOSE, Verb.TURN_OFF): _fixed(
                f"close_{domain}", "closed", deadline_s=TRAVEL_S
            ),
            (Verb.STOP,): _fixed(f"stop_{domain}", "open", "closed"),
            (Verb.SET_LEVEL,): settings.position,
        }
        for domain in ("cover", "valve")
    },
    "fan": {
        (Verb.SET_LEVEL,): settings.speed,
        (Verb.CHANGE_LEVEL,): settings.change_speed,
    },
    "humidifier": {(Verb.SET_LEVEL,): settings.humidity},
    "input_number number": {(Verb.SET_LEVEL,): settings.number},
    "lawn_mower": {
        (Verb.START, Verb.TURN_ON): _fixed(
            "start_mowing", "mowing", deadline_s=_ROBOT_S
        ),
        (Verb.PAUSE,): _fixed("pause", "paused", "docked", deadline_s=_ROBOT_S),
        (Verb.DOCK, Verb.STOP, Verb.TURN_OFF): _fixed(
            "dock", "docked", deadline_s=_ROBOT_S, underway="returning"
        ),
    },
    "light": {
        (Verb.SET_BRIGHTNESS,): settings.brightness,
        (Verb.CHANGE_BRIGHTNESS,): settings.change_brightness,
        (Verb.SET_COLOR,): settings.color,
        (Verb.SET_KELVIN,): settings.kelvin,
    },
    "lock": {
        (Verb.LOCK, Verb.TURN_ON): _fixed("lock", "locked", deadline_s=_BOLT_S),
        (Verb.UNLOCK, Verb.TURN_OFF): _UNLOCK,
        (Verb.OPEN,): _unlatch,
    },
    "media_player": {
        (Verb.SET_VOLUME,): settings.volume,
        (Verb.CHANGE_VOLUME,): settings.change_volume,
        (Verb.MUTE,): _mute(True),
        (Verb.UNMUTE,): _mute(False),
        (Verb.PLAY, Verb.START): _PLAY,
        (Verb.PAUSE, Verb.STOP): _PAUSE,
        (Verb.NEXT,): _fixed("media_next_track"),
        (Verb.PREVIOUS,): _fixed("media_previous_track"),
    },
    "scene script": {(Verb.TURN_ON, Verb.START): _fixed("turn_on")},
    "script": {(Verb.TURN_OFF, Verb.STOP): _fixed("turn_off", "off")},
    "vacuum": {
        (Verb.START, Verb.TURN_ON): _fixed("start", "cleaning", deadline_s=_ROBOT_S),
        (Verb.PAUSE,): _fixed("pause", "paused", "idle", "docked", deadline_s=_ROBOT_S),
        (Verb.STOP, Verb.TURN_OFF): _fixed(
            "stop",
            "idle",
            "paused",
            "docked",
            deadline_s=_ROBOT_S,
            underway="returning",
        ),
        (Verb.DOCK,): _fixed(
            "return_to_base", "docked", deadline_s=_ROBOT_S, underway="returning"
        ),
    },
    " ".join(settings.MODES): {(Verb.SET_MODE,): settings.mode},
    " ".join(_SWITCHED_S): {(Verb.TURN_ON,): _turn_on},
}
_PLANNERS = {
    (domain, verb): planner
    for domains, planners in _TABLE.items()
    for domain in domains.split()
    for verbs, planner in planners.items()
    for verb in verbs
} | {
    (domain, Verb.TURN_OFF): _fixed("turn_off", "off", "standby", deadline_s=deadline_s)
    for domain, deadline_s in _SWITCHED_S.items()
}
