"""Which effects could let someone in."""

from dataclasses import dataclass

from homeassistant.const import ATTR_ASSUMED_STATE, ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from ..entity_ids import current_ids
from . import effects
from .effects import UNKNOWN, Effect
from .naming import stem, words

_SECURING = {
    "alarm_control_panel": ("alarm_arm_away", "alarm_arm_vacation", "alarm_trigger"),
    "cover": ("close_cover", "close_cover_tilt"),
    "lock": ("lock",),
}
_DOOR_CLASSES = ("door", "garage", "gate")
_WINDOW_DRESSING = {
    "awning",
    "blind",
    "curtain",
    "shade",
    "shutter",
    "skylight",
    "window",
}
_WAYS_IN = {
    "alarm", "barrier", "buzzer", "door", "entrance", "entry", "gate", "latch", "lock",
    "opener", "strike", "unlatch", "unlock",
}  # fmt: skip
_RELAYS = (
    "button",
    "input_boolean",
    "input_button",
    "input_select",
    "select",
    "switch",
)
# A relay can be shown as any of these, but a light called "Front door" is a light.
_SUSPECT_WORDS = dict.fromkeys(_RELAYS, _WAYS_IN) | dict.fromkeys(
    ("fan", "light", "siren", "valve"),
    _WAYS_IN - {"alarm", "door", "entrance", "entry", "opener"},
)
_SUSPECT_WORDS["script"] = {"barrier", "buzzer", "disarm", "gate", "unlatch", "unlock"}
_APPLIANCES = {"camera", "chime", "clock", "fan", "heater", "lamp", "light"}
_PLAIN = {"button", "control", "controller", "open", "plug", "relay", "switch"}


@dataclass(frozen=True)
class Risk:
    """Judges by real effects, and by what the owner has said of single entities."""

    hass: HomeAssistant
    high: list[str]
    everyday: list[str]

    def of(self, first: Effect) -> frozenset[str]:
        """Return the entities on which a call has a high-risk effect."""
        high = current_ids(self.hass, self.high)
        everyday = set(current_ids(self.hass, self.everyday)).difference(high)

        def is_high(effect: Effect) -> bool:
            if effect.entity_id in everyday or self._secures(effect):
                return False
            is_marked = effect.entity_id in high or effect.service == UNKNOWN
            return is_marked or self._is_way_in(effect.entity_id)

        def is_final(effect: Effect) -> bool:
            state = self.hass.states.get(effect.entity_id)
            is_settled = self._secures(effect) or is_high(effect)
            is_group = bool(state and effects.members(state))
            return effect.entity_id in everyday or (is_settled and not is_group)

        found = effects.walk(self.hass, first, is_final, automations=True)
        return frozenset(effect.entity_id for effect in found if is_high(effect))

    def _secures(self, effect: Effect) -> bool:
        """Anyone may lock, close or arm, and stop a door that is on the move."""
        state = self.hass.states.get(effect.entity_id)
        now = state.state if state else None
        if effect.service == "stop_cover":
            return now in ("opening", "closing")
        # An opener that cannot report may take any command as a toggle.
        if state and now == "closed" and state.attributes.get(ATTR_ASSUMED_STATE):
            return False
        # Going from "away" to "home" disarms the sensors indoors.
        if effect.service in ("alarm_arm_home", "alarm_arm_night"):
            return now == "disarmed"
        if effect.service.startswith("alarm_arm") and now in ("pending", "triggered"):
            return False
        return effect.service in _SECURING.get(effect.domain, ())

    def _is_way_in(self, entity_id: str) -> bool:
        if not (state := self.hass.states.get(entity_id)):
            return entity_id.startswith(tuple(f"{domain}." for domain in _SECURING))
        if effects.members(state) and state.domain in _SECURING:
            return False  # Its members are judged in its place.
        if state.domain == "cover":
            # One that does not say what it is could be a gate.
            if device_class := state.attributes.get(ATTR_DEVICE_CLASS):
                is_shutter = device_class == "shutter"
                is_garages = is_shutter and self._names(state)[0] >= {"garage", "door"}
                return device_class in _DOOR_CLASSES or is_garages
            return not any(name & _WINDOW_DRESSING for name in self._names(state))
        return state.domain in _SECURING or self._may_work_a_door(state)

    def _may_work_a_door(self, state: State) -> bool:
        """A guess, from its names and from the device that it is part of."""
        if not (ways_in := _SUSPECT_WORDS.get(state.domain)):
            return False
        names = self._names(state)
        if names[0] & _APPLIANCES:
            return False
        if any(name & ways_in for name in names):
            return True
        return state.domain in _RELAYS and (
            any(name - _PLAIN == {"garage"} for name in names)
            or any(
                one.domain in _SECURING and self._is_way_in(one.entity_id)
                for one in on_same_device(self.hass, state.entity_id)
            )
        )

    def _names(self, state: State) -> list[set[str]]:
        entity = er.async_get(self.hass).async_get(state.entity_id)
        aliases = intent.async_get_entity_aliases(self.hass, entity, state=state)
        return [
            {stem(word) for word in words(name) if word.isalpha()}
            for name in (state.name, *aliases, state.object_id)
        ]


def on_same_device(hass: HomeAssistant, entity_id: str) -> list[State]:
    """Return the states of all the entities of an entity's device."""
    registry = er.async_get(hass)
    if not ((entry := registry.async_get(entity_id)) and entry.device_id):
        return []
    siblings = er.async_entries_for_device(registry, entry.device_id)
    return [state for one in siblings if (state := hass.states.get(one.entity_id))]
