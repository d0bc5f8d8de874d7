"""Reading the exposed calendars."""

import asyncio
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ..people.asker import Asker
from .acting import attempt
from .catalog import Catalog
from .commands import CannotError

DEADLINE_S = 5
_SUMMARY_CHARS = 100


@dataclass(frozen=True, order=True)
class Event:
    """One that lasts all day ends as the next day begins."""

    start: datetime
    end: datetime
    summary: str
    is_all_day: bool


@dataclass(frozen=True)
class Calendars:
    """Only reads."""

    hass: HomeAssistant
    catalog: Catalog

    def of(self, asker: Asker) -> list[State]:
        """Return the calendars that "my calendar" means."""
        return self.catalog.own("calendar", asker)

    async def events(
        self, calendars: list[State], first: date, days: int
    ) -> tuple[list[Event], list[State]]:
        """Return what is on in some days and is not over, and the calendars that did not answer."""
        start = max(dt_util.start_of_local_day(first), dt_util.now())
        end = dt_util.start_of_local_day(first + timedelta(days=days))
        if first < dt_util.now().date():
            start = dt_util.start_of_local_day(first)
        found = await asyncio.gather(*(self._read(c, start, end) for c in calendars))
        # Some calendars also give an event that ends at the very start.
        events = {
            event
            for own in found
            for event in own or ()
            if event.start < end and (event.end > start or event.start >= start)
        }
        silent = [c for c, own in zip(calendars, found, strict=True) if own is None]
        return sorted(events), silent

    async def _read(
        self, calendar: State, start: datetime, end: datetime
    ) -> list[Event] | None:
        data = {
            ATTR_ENTITY_ID: calendar.entity_id,
            "start_date_time": start,
            "end_date_time": end,
        }
        reading = self.hass.services.async_call(
            "calendar", "get_events", data, True, return_response=True
        )
        try:
            async with asyncio.timeout(DEADLINE_S):
                response: Any = await attempt(f"Reading {calendar.entity_id}", reading)
        except CannotError, TimeoutError:
            return None
        return list(map(_event, response[calendar.entity_id]["events"]))


def _event(given: dict[str, str]) -> Event:
    start, end = (
        dt_util.as_local(datetime.fromisoformat(given[name]))
        for name in ("start", "end")
    )
    summary = " ".join(given["summary"].split())[:_SUMMARY_CHARS]
    return Event(start, end, summary, "T" not in given["start"])
