"""Remembering an entity in a way that survives its being renamed."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er


def lasting_id(hass: HomeAssistant, entity_id: str) -> str:
    """Return what to store: its registry id, if it has one."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.id if entry else entity_id


def current_id(hass: HomeAssistant, stored: str) -> str | None:
    """Return the entity id that a stored id stands for now."""
    return er.async_resolve_entity_id(er.async_get(hass), stored)


def current_ids(hass: HomeAssistant, stored: Iterable[str]) -> list[str]:
    """The same for several, less those that are gone."""
    return [entity_id for one in stored if (entity_id := current_id(hass, one))]
