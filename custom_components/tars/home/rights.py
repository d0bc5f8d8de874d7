"""What nobody may do through TARS, since it cannot yet tell who is asking."""

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, State

from .catalog import words
from .plans import Verb

_SECURING = {
    "lock": (Verb.LOCK, Verb.TURN_ON),
    "cover": (Verb.CLOSE, Verb.TURN_OFF),
    "valve": (Verb.CLOSE, Verb.TURN_OFF),
    "alarm_control_panel": (),
}
_UNKNOWN_EFFECT = ("automation", "button", "group", "input_button", "scene", "script")
_RELAYS = ("input_boolean", "switch")
_WAYS_IN = {"alarm", "buzzer", "door", "garage", "gate", "lock", "opener", "unlock"}
_APPLIANCES = {"fan", "heater", "lamp", "light", "lights", "outlet", "plug", "socket"}


def could_let_someone_in(hass: HomeAssistant, verb: Verb, state: State) -> bool:
    """Judge by the real effect: turning a lock off unlocks it, and a scene may too."""
    if state.domain in _SECURING:
        return verb not in _SECURING[state.domain]
    if verb in (Verb.UNLOCK, Verb.OPEN) or state.domain in _UNKNOWN_EFFECT:
        return True
    return any(map(_works_a_door, _with_members(hass, state)))


def _works_a_door(state: State) -> bool:
    name = set(words(state.name))
    return state.domain in _RELAYS and bool(name & _WAYS_IN) and not name & _APPLIANCES


def _with_members(hass: HomeAssistant, state: State) -> list[State]:
    found = [state]
    for group in found:  # Grows as it goes, to take in groups of groups.
        members = group.attributes.get(ATTR_ENTITY_ID)
        for entity_id in members if isinstance(members, list | tuple) else ():
            if (member := hass.states.get(entity_id)) and member not in found:
                found.append(member)
    return found
