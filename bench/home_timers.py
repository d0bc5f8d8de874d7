"""Home Assistant's test sentences for timers and broadcasts, scored by their published slots."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from custom_components.tars.brain.agenda.phrases import duration
from custom_components.tars.reminders.item import Item, Kind, Status

from .homes import TARS, Homes

_LEFT = timedelta(hours=50)
_SLACK = timedelta(seconds=5)


async def verdict(home: Homes, intent: str, text: str, slots: dict[str, Any]) -> str:
    """A sentence that names its timer has to pick it from two."""
    await home.clear_items()
    reminders = home.entry.runtime_data.reminders
    now, place = reminders.now(), _satellite(home, slots.get("area"))
    length, span = _span(slots, "start_"), _span(slots, "")
    meant = Item(
        Kind.TIMER, slots.get("name", ""), now, due=now + _LEFT, places=(place,)
    )
    meant = replace(meant, length=length or _LEFT)
    other = Item(Kind.TIMER, "other", now, due=now + 2 * _LEFT, length=2 * _LEFT)
    timers = [other, meant] if length or slots.keys() & {"name", "area"} else [meant]
    if intent == "HassUnpauseTimer":
        timers = [
            replace(t, status=Status.PAUSED, due=None, left=_LEFT) for t in timers
        ]
    if intent in ("HassStartTimer", "HassBroadcast"):
        timers = []
    await reminders.store.save(*timers)
    said = await home.say(TARS, text)
    after = home.items
    await home.clear_items()
    if not timers:
        return _of_new(after, span, slots)
    if after[:-1] != timers[:-1]:
        return "wrong"
    if intent == "HassTimerStatus":
        is_told = duration(_LEFT) in said and duration(2 * _LEFT) not in said
        return "wrong" if after != timers else "right" if is_told else "missed"
    if after == timers:
        return "missed"
    status = {"HassPauseTimer": Status.PAUSED}.get(intent, Status.SCHEDULED)
    left = _LEFT + (-span if "Decrease" in intent else span)
    is_right = abs(after[-1].left_at(now) - left) < _SLACK and after[-1].status is (
        Status.CANCELLED if "Cancel" in intent else status
    )
    return "right" if is_right else "wrong"


def _of_new(items: list[Item], span: timedelta, slots: dict[str, Any]) -> str:
    if not items:
        return "missed"
    text = (
        slots.get("name")
        or slots.get("conversation_command")
        or slots.get("message", "")
    )
    found = [(item.length or timedelta(), item.text.casefold()) for item in items]
    return "right" if found == [(span, text.casefold())] else "wrong"


def _span(slots: dict[str, Any], prefix: str) -> timedelta:
    units = ("hours", "minutes", "seconds")
    return timedelta(**{unit: slots.get(prefix + unit, 0) for unit in units})


def _satellite(home: Homes, room: str | None) -> str:
    """Return a place in a room. It is only a state, so nothing can be said there."""
    registry = er.async_get(home.hass)
    entity = registry.async_get_or_create("assist_satellite", "bench", "timers")
    area = ar.async_get(home.hass).async_get_or_create(room) if room else None
    registry.async_update_entity(entity.entity_id, area_id=area.id if area else None)
    features = {"supported_features": AssistSatelliteEntityFeature.ANNOUNCE}
    home.hass.states.async_set(entity.entity_id, "unavailable", features)
    return entity.id
