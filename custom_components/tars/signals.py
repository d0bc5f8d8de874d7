"""Telling an open panel that something has changed."""

from enum import StrEnum, auto

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType


class Topic(StrEnum):
    """What it should fetch again."""

    LOADED = auto()
    """TARS was loaded or unloaded, so everything."""
    TURNS = auto()
    REMINDERS = auto()
    PEOPLE = auto()
    NOTES = auto()
    TASKS = auto()
    STATUS = auto()


CHANGED: SignalType[Topic] = SignalType("tars_changed")


def publish(hass: HomeAssistant, topic: Topic, *_: object) -> None:
    """Send the signal."""
    async_dispatcher_send(hass, CHANGED, topic)
