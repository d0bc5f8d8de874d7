"""What is scheduled, as a calendar."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice, takewhile
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import UpcomingEntity
from .reminders import recurrence
from .reminders.item import Item, Kind, Status
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0
_LENGTH = timedelta(minutes=1)
_MOST_OCCURRENCES = 5000


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add calendar.tars."""
    add_entities([Agenda(entry)])


class Agenda(UpcomingEntity, CalendarEntity):
    """Each item is an event of one minute."""

    @property
    @override
    def event(self) -> CalendarEvent | None:
        item = self._next
        return _event(item, item.due) if item and item.due else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        items = list(self._runtime.reminders.store.items.values())
        return await hass.async_add_executor_job(_events, items, start_date, end_date)


def _events(items: list[Item], start: datetime, end: datetime) -> list[CalendarEvent]:
    events = [
        _event(item, due)
        for item in items
        if item.status is not Status.CANCELLED and item.kind is not Kind.ANNOUNCEMENT
        for due in takewhile(end.__gt__, _times(item))
        if due + _LENGTH > start
    ]
    return sorted(events, key=lambda event: event.start)


def _times(item: Item) -> Iterator[datetime]:
    if item.rule:
        occurrences = recurrence.coming(item)
        yield from (due for _, due in islice(occurrences, _MOST_OCCURRENCES))
    elif item.due:
        yield item.due


def _event(item: Item, due: datetime) -> CalendarEvent:
    kind, text = item.kind.capitalize(), item.public_text
    return CalendarEvent(
        dt_util.as_local(due),
        dt_util.as_local(due + _LENGTH),
        text if text and item.kind is Kind.REMINDER else f"{kind}: {text}".rstrip(": "),
        uid=item.id,
    )
