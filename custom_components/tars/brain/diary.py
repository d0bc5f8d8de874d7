"""Saying what is on the calendar."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.calendars import Calendars, Event
from ..home.readings import clock
from ..people.asker import Asker
from ..plugins.plugin import Plugin, Reply, UnfitError
from .days import MOST_DAYS, day_name, days_in
from .language import Language
from .matching import Match
from .quick_answer import Quick
from .request import Request

_EVENTS_SAID = 6
_NEXT_WITHIN_DAYS = 60
_DESCRIPTION = (
    "Read the calendar: when events, appointments, meetings, birthdays and plans are, "
    "and when someone is free or busy."
)
_PARAMETERS = {
    "type": "object",
    "properties": {
        "first_day": {"type": "string", "description": "YYYY-MM-DD"},
        "days": {"type": "integer"},
    },
    "required": ["first_day", "days"],
}


@dataclass(frozen=True)
class Diary:
    """It only reads."""

    calendars: Calendars
    language: Language

    async def find(self, talk: Sequence[Match], request: Request) -> Quick | None:
        """Return the answer to "what's on my calendar", for any days that it names."""
        for found in talk:
            if found.intent == "NextEvent":
                return Quick(await self._next(request.asker))
            if found.intent == "Calendar" and (
                days := days_in(found, self.language.times)
            ):
                return Quick(await self.lines(request.asker, *days))
        return None

    async def lines(self, asker: Asker, first: date, days: int) -> tuple[str, ...]:
        """Return what is on in some days. A calendar that is down is never said to be empty."""
        line = self.language.line
        if not (calendars := self.calendars.of(asker)):
            return (line("no_calendar"),)
        events, silent = await self.calendars.events(calendars, first, days)
        lines = self.worded(events, first)
        if not lines and len(silent) < len(calendars):
            when = day_name(first) if days == 1 else line("then").lower()
            lines = [line("calendar_empty", when=when)]
        return (*lines, *(line("unreachable", name=one.name) for one in silent))

    def worded(self, events: Sequence[Event], first: date) -> list[str]:
        """Return a sentence for each day that has events."""
        line = self.language.line
        by_day: dict[date, list[str]] = {}
        for event in events[:_EVENTS_SAID]:
            is_timed = not event.is_all_day and event.start.date() >= first
            by_day.setdefault(max(first, event.start.date()), []).append(
                f"{event.summary} at {clock(event.start)}"
                if is_timed
                else event.summary
            )
        listed = partial(self.language.listed, most=_EVENTS_SAID)
        lines = [
            line("calendar_day", when=day_name(one), events=listed(own))
            for one, own in by_day.items()
        ]
        more = len(events) - _EVENTS_SAID
        return [*lines, line("more_items", count=more)] if more > 0 else lines

    def as_plugins(self, asker: Asker) -> list[Plugin]:
        """Anyone who can send an invitation can write in a calendar, so a model reads it as a plugin."""

        async def read(given: Mapping[str, Any]) -> Reply:
            try:
                first = date.fromisoformat(str(given.get("first_day")))
                days = min(max(int(str(given.get("days", 1))), 1), MOST_DAYS)
            except ValueError as err:
                raise UnfitError(err) from err
            events, silent = await self.calendars.events(calendars, first, days)
            lines = [f"{one.name} cannot be read." for one in silent] + [
                f"{one.start:%a %F} {'all day' if one.is_all_day else clock(one.start)}: {one.summary}"
                for one in events
            ]
            return Reply("\n".join(lines) or "Nothing.")

        if not (calendars := self.calendars.of(asker)):
            return []
        plugin = Plugin("calendar", "the calendar", _DESCRIPTION, _PARAMETERS, read)
        return [replace(plugin, reads_only=True, is_high_risk=False)]

    async def _next(self, asker: Asker) -> tuple[str, ...]:
        now, calendars = dt_util.now(), self.calendars.of(asker)
        events, silent = await self.calendars.events(
            calendars, now.date(), _NEXT_WITHIN_DAYS
        )
        lines = self.worded([one for one in events if one.start > now][:1], now.date())
        if not lines and not silent:
            lines = [self.language.line("nothing_next" if calendars else "no_calendar")]
        return (
            *lines,
            *(self.language.line("unreachable", name=c.name) for c in silent),
        )
