"""Who asked for a change, in Home Assistant's logbook."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback

from .const import DOMAIN, EVENT_COMMAND

_UNASKED = {"routine": "for an automation", "wish": "for an inferred wish"}


@callback
def async_describe_events(
    hass: HomeAssistant,
    async_describe_event: Callable[[str, str, Callable[[Event], dict[str, Any]]], None],
) -> None:
    """Describe the event that stands before each of TARS's changes."""

    @callback
    def describe(event: Event) -> dict[str, Any]:
        person = hass.states.get(event.data.get("person") or "")
        usual = _UNASKED.get(event.data.get("channel", ""), "for a guest")
        why = f"for {person.name}" if person else usual
        return {
            "name": "TARS",
            "message": f"gave a command {why}",
            "source": f"a command {why}",
        }

    async_describe_event(DOMAIN, EVENT_COMMAND, describe)
