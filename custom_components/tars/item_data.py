"""An item as automations see it. These names are stable."""

from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .entity_ids import current_ids
from .people.asker import Person
from .reminders.item import Item, Status


def described(
    hass: HomeAssistant, item: Item, people: dict[str, Person]
) -> dict[str, Any]:
    """Return the data of responses and triggers."""

    def person(person_id: str | None) -> str | None:
        return people[person_id].entity_id if person_id in people else None

    is_acknowledged = item.status is Status.ACKNOWLEDGED and item.ended_how
    return {
        "id": item.id,
        "kind": item.kind.value,
        "text": item.text,
        "due": _local(item.due),
        "status": item.status.value,
        "repeat": item.rule,
        "series": item.series,
        "person": person(item.person),
        "sender": person(item.sender),
        "speakers": current_ids(hass, item.places),
        "urgent": item.is_urgent,
        "times_said": item.times_said,
        "acknowledged": {
            "by": person(item.ended_by),
            "at": _local(item.ended),
            "how": str(item.ended_how),
        }
        if is_acknowledged
        else None,
    }


def _local(moment: datetime | None) -> str | None:
    return dt_util.as_local(moment).isoformat(timespec="seconds") if moment else None
