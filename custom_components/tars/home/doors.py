"""Keeping a bolt from being thrown while its door stands open."""

from collections.abc import Mapping
from dataclasses import dataclass

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_ON
from homeassistant.core import HomeAssistant, State

from ..entity_ids import current_id
from . import effects
from .effects import Effect
from .risk import on_same_device

_CONTACTS = ("door", "garage_door", "opening", "window")


@dataclass(frozen=True)
class Doors:
    """A lock's sensor is the one that the owner paired it with, or else its device's."""

    hass: HomeAssistant
    paired: list[Mapping[str, str]]

    def open_one(self, first: Effect) -> State | None:
        """Return a lock that a call would lock, if its door is open."""
        for effect in effects.walk(
            self.hass, first, lambda _: False, automations=False
        ):
            is_locking = (effect.domain, effect.service) == ("lock", "lock")
            if is_locking and self._is_open(effect.entity_id):
                return self.hass.states.get(effect.entity_id)
        return None

    def _is_open(self, lock_id: str) -> bool:
        if chosen := [
            pair
            for pair in self.paired
            if current_id(self.hass, pair["lock"]) == lock_id
        ]:
            sensors = (current_id(self.hass, pair.get("sensor", "")) for pair in chosen)
            return any(
                one and self.hass.states.is_state(one, STATE_ON) for one in sensors
            )
        return any(
            state.state == STATE_ON
            and state.attributes.get(ATTR_DEVICE_CLASS) in _CONTACTS
            for state in on_same_device(self.hass, lock_id)
        )
