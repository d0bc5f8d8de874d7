"""What any room can tell an open panel, or the audit trail."""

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

AUDITED: SignalType[dict[str, object]] = SignalType("tars_audited")


def audit(hass: HomeAssistant, kind: str, **ids: object) -> None:
    """Add to the audit trail: ids and decisions, and never anybody's words."""
    async_dispatcher_send(hass, AUDITED, {"kind": kind, **ids})


def publish(hass: HomeAssistant, topic: Topic, *_: object) -> None:
    """Send the signal."""
    async_dispatcher_send(hass, CHANGED, topic)
