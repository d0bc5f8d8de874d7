"""The commands that put things back as they were."""

from collections.abc import Iterator, Sequence

from homeassistant.core import State

from . import plans
from .commands import Command, Outcome, Result, Value, Verb
from .settings import MODES

_CHANGED = (Result.DONE, Result.SENT, Result.UNDERWAY, Result.UNCONFIRMED)
_NO_STATE = (
    "closing",
    "jammed",
    "locking",
    "opening",
    "unavailable",
    "unknown",
    "unlocking",
)
_OFF = ("off", "standby")
_OPPOSITES = {
    Verb.ADD_ITEM: Verb.REMOVE_ITEM,
    Verb.REMOVE_ITEM: Verb.ADD_ITEM,
    Verb.COMPLETE_ITEM: Verb.ADD_ITEM,
    Verb.NEXT: Verb.PREVIOUS,
    Verb.PREVIOUS: Verb.NEXT,
}
_BY_STATE = {
    "cleaning": Verb.START,
    "closed": Verb.CLOSE,
    "disarmed": Verb.DISARM,
    "docked": Verb.DOCK,
    "idle": Verb.STOP,
    "locked": Verb.LOCK,
    "mowing": Verb.START,
    "off": Verb.TURN_OFF,
    "open": Verb.OPEN,
    "paused": Verb.PAUSE,
    "playing": Verb.PLAY,
    "standby": Verb.TURN_OFF,
    "unlocked": Verb.UNLOCK,
}
# An attribute, the verb that sets it, and what one of its units is in the verb's.
_LEVELS = (
    ("brightness", Verb.SET_BRIGHTNESS, 100 / 255),
    ("color_temp_kelvin", Verb.SET_KELVIN, 1),
    ("current_position", Verb.SET_LEVEL, 1),
    ("humidity", Verb.SET_LEVEL, 1),
    ("percentage", Verb.SET_LEVEL, 1),
    ("temperature", Verb.SET_TEMPERATURE, 1),
    ("volume_level", Verb.SET_VOLUME, 100),
)


def undoing(outcomes: Sequence[Outcome]) -> list[Command]:
    """Return them. They carry no heard verb, so none can unlock or open a door."""
    changes: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.result in _CHANGED:
            changes.setdefault(outcome.command.entity_id, []).append(outcome)
    return [
        Command(verb, entity_id, value, through=own[0].command.through)
        for entity_id, own in changes.items()
        for verb, value in _back(own)
        if plans.applies(verb, entity_id.partition(".")[0])
    ]


def _back(own: list[Outcome]) -> Iterator[tuple[Verb, Value]]:
    before, after = own[0].before, own[-1].state
    commands = [one.command for one in own if one.command.verb in _OPPOSITES]
    if commands:
        yield from ((_OPPOSITES[one.verb], one.value) for one in reversed(commands))
    elif (
        before
        and after
        and before.domain not in ("button", "input_button", "scene", "script")
    ):
        settings = list(_settings(before, after))
        is_placed = settings and before.domain in ("cover", "valve")
        went_off = after.state in _OFF and before.state not in _OFF
        if before.domain == "media_player" and went_off:
            yield Verb.TURN_ON, None
        elif before.state not in (after.state, *_NO_STATE) and not is_placed:
            yield _state(before)
        if before.state != "off" or before.domain == "climate":
            yield from settings


def _state(before: State) -> tuple[Verb, Value]:
    if before.domain in ("number", "input_number"):
        return Verb.SET_LEVEL, before.state
    if any(shown_in is None for *_, shown_in in MODES.get(before.domain, ())):
        return Verb.SET_MODE, before.state
    if before.state.startswith("armed_"):
        return Verb.ARM, before.state
    return _BY_STATE.get(before.state, Verb.TURN_ON), None


def _settings(before: State, after: State) -> Iterator[tuple[Verb, Value]]:
    was = {
        name: value
        for name, value in before.attributes.items()
        if value is not None and value != after.attributes.get(name)
    }
    yield from ((verb, was[name] * unit) for name, verb, unit in _LEVELS if name in was)
    if "rgb_color" in was and not before.attributes.get("color_temp_kelvin"):
        yield Verb.SET_COLOR, f"#{bytes(was['rgb_color']).hex()}"
    if "is_volume_muted" in was:
        yield Verb.MUTE if was["is_volume_muted"] else Verb.UNMUTE, None
    if "fan_mode" in was:
        yield Verb.SET_FAN_MODE, was["fan_mode"]
    for *_, shown_in in MODES.get(before.domain, ()):
        if shown_in in was:
            yield Verb.SET_MODE, was[str(shown_in)]
