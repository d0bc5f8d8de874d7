"""Saying what is on the calendar."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.calendars import Calendars, Event
from ..home.readings import clock, day
from ..people.asker import Asker
from ..plugins.plugin import Plugin, Reply, UnfitError
from ..reminders.when import WhenError, days_of, monday_of
from .agenda.sentence import Sentence
from .language import Language
from .matching import Match
from .quick_answer import Quick
from .request import Request
from .spoken_time import when_of

_EVENTS_SAID = 6
_MOST_DAYS = 366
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
            if found.intent == "Calendar" and (days := self._days(found)):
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
            when = self._day(first) if days == 1 else line("then").lower()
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
            line("calendar_day", when=self._day(one), events=listed(own))
            for one, own in by_day.items()
        ]
        more = len(events) - _EVENTS_SAID
        return [*lines, line("more_items", count=more)] if more > 0 else lines

    def as_plugins(self, asker: Asker) -> list[Plugin]:
        """Anyone who can send an invitation can write in a calendar, so a model reads it as a plugin."""

        async def read(given: Mapping[str, Any]) -> Reply:
            try:
                first = date.fromisoformat(str(given.get("first_day")))
                days = min(max(int(str(given.get("days", 1))), 1), _MOST_DAYS)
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

    def _days(self, found: Match) -> tuple[date, int] | None:
        now = dt_util.now()
        today, monday = now.date(), monday_of(now.date())
        if stretch := found.slot("stretch"):
            start, end = (monday + timedelta(days=int(n)) for n in stretch.split("-"))
            return max(start, today), (end - max(start, today)).days
        sentence = Sentence.of(found.slot("days") or "", self.language.times)
        if {*map(sentence.word, sentence.outside(sentence.pieces))} - {"for", "on"}:
            return None
        try:
            when = when_of(sentence.pieces)
            if when.frequency or when.hour is not None or when.is_vague:
                return None
            return next(days_of(when, now)), 1
        except WhenError:
            return None

    def _day(self, one: date) -> str:
        ahead = (one - dt_util.now().date()).days
        near = {0: "today", 1: "tomorrow"}
        return near.get(ahead) or f"on {day(dt_util.start_of_local_day(one))}"
