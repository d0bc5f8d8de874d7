"""What nobody may do through TARS, since it cannot yet tell who is asking."""

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from .catalog import words
from .plans import Verb

_SECURING = {
    "lock": (Verb.LOCK, Verb.TURN_ON),
    "cover": (Verb.CLOSE, Verb.TURN_OFF),
    "valve": (Verb.CLOSE, Verb.TURN_OFF),
    "alarm_control_panel": (),
}
_UNKNOWN_EFFECT = ("automation", "button", "group", "input_button", "scene", "script")
_WAYS_IN = {
    "alarm", "barrier", "buzzer", "door", "entrance", "entry", "gate", "latch", "lock",
    "opener", "strike", "unlock",
}  # fmt: skip
# A relay can be shown as any of these, but a light called "Front door" is a light.
_RELAYS = {
    "input_boolean": _WAYS_IN,
    "switch": _WAYS_IN,
    **dict.fromkeys(
        ("fan", "light"), _WAYS_IN - {"alarm", "door", "entrance", "entry"}
    ),
}
_APPLIANCES = {"camera", "chime", "fan", "heater", "lamp", "light"}
_PLAIN = {"button", "control", "controller", "plug", "relay", "switch"}


def could_let_someone_in(hass: HomeAssistant, verb: Verb, state: State) -> bool:
    """Judge by the real effect: turning a lock off unlocks it, and a scene may too."""
    if state.domain in _SECURING:
        return verb not in _SECURING[state.domain]
    if verb in (Verb.UNLOCK, Verb.OPEN) or state.domain in _UNKNOWN_EFFECT:
        return True
    return any(_works_a_door(hass, one) for one in _with_members(hass, state))


def _works_a_door(hass: HomeAssistant, state: State) -> bool:
    """A guess, from its name, its aliases and its id."""
    if not (ways_in := _RELAYS.get(state.domain)):
        return False
    entity = er.async_get(hass).async_get(state.entity_id)
    aliases = intent.async_get_entity_aliases(hass, entity, state=state)
    names = [
        {word.removesuffix("s") for word in words(name) if word.isalpha()}
        for name in (state.name, *aliases, state.object_id)
    ]
    is_garage = ways_in is _WAYS_IN and any(
        name - _PLAIN == {"garage"} for name in names
    )
    is_way_in = is_garage or any(name & ways_in for name in names)
    return is_way_in and not names[0] & _APPLIANCES


def _with_members(hass: HomeAssistant, state: State) -> list[State]:
    found = [state]
    for group in found:  # Grows as it goes, to take in groups of groups.
        members = group.attributes.get(ATTR_ENTITY_ID)
        for entity_id in members if isinstance(members, list | tuple) else ():
            if (member := hass.states.get(entity_id)) and member not in found:
                found.append(member)
    return found
