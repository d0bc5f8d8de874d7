"""The morning brief. It needs no model, and a source that is down is left out."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
import html

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    STATE_OFF,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import regex

from ..entity_ids import current_ids
from ..home.errands import to_do
from ..home.forecasts import forecasts
from ..home.readings import day, reading
from ..people.asker import Asker
from ..reminders.reminders import Reminders
from .agenda.listing import missed_by
from .agenda.phrases import Phrases
from .diary import Diary
from .language import Language
from .outlook import Outlook

_HEADLINES = 3
_MOST_MISSED = 3
_TEXT_CHARS = 150
_TAG = regex.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Briefing:
    """Whatever has someone else's first name in its own is left out."""

    hass: HomeAssistant
    diary: Diary
    outlook: Outlook
    reminders: Reminders
    language: Language
    picked: Sequence[str]
    """The lasting ids of the entities that every brief has."""

    async def lines(self, asker: Asker, also: Sequence[str] = ()) -> list[str]:
        """Return someone's brief."""
        line, catalog = self.language.line, self.diary.calendars.catalog
        ids = dict.fromkeys([*current_ids(self.hass, self.picked), *also])
        states = filter(None, map(self.hass.states.get, ids))
        picked = [one for one in states if catalog.is_for(one, asker)]

        def of_kind(domain: str) -> list[State]:
            own = [state for state in picked if state.domain == domain]
            usual = catalog.own(domain, asker)
            return list(
                filter(
                    _is_up, own or (s for s in usual if "shopping" not in s.entity_id)
                )
            )

        weather, events = await asyncio.gather(
            self._weather(of_kind("weather")[:1]), self._events(of_kind("calendar"))
        )
        missed = missed_by(self.reminders, asker)[-_MOST_MISSED:]
        phrases, now = Phrases(self.hass, self.language), dt_util.now()
        others = [s for s in picked if s.domain not in ("calendar", "todo", "weather")]
        news = [
            *weather,
            *events,
            *(text for state in of_kind("todo") for text in self._to_dos(state)),
            *(line("brief_missed", text=phrases.missed(item)) for item in missed),
            *(text for state in others for text in self._other(state)),
        ]
        part = (
            "morning" if now.hour < 12 else "afternoon" if now.hour < 18 else "evening"
        )
        name = f", {asker.person.first_name}" if asker.person else ""
        opening = line("brief_opening", part=part, name=name, date=day(now))
        return [opening, *(news or [line("brief_empty")])]

    async def _weather(self, states: list[State]) -> list[str]:
        line, lines = self.language.line, []
        for state in states:
            lines.append(line("brief_weather", reading=reading(self.hass, state)))
            known = await forecasts(self.hass, state)
            if today := known.get(dt_util.now().date()):
                lines += self.outlook.details(today)
        return lines

    async def _events(self, calendars: list[State]) -> list[str]:
        today = dt_util.now().date()
        events, silent = await self.diary.calendars.events(calendars, today, 1)
        is_whole = calendars and not silent
        free = [self.language.line("brief_free")] if is_whole else []
        return self.diary.worded(events, today) or free

    def _to_dos(self, state: State) -> Iterator[str]:
        if entries := to_do(self.hass, state.entity_id):
            listed = self.language.listed([_plain(entry) for entry in entries])
            yield self.language.line("brief_to_do", name=state.name, items=listed)

    def _other(self, state: State) -> Iterator[str]:
        line, entry = (
            self.language.line,
            er.async_get(self.hass).async_get(state.entity_id),
        )
        is_fine = (state.attributes.get(ATTR_DEVICE_CLASS), state.state) in (
            ("problem", STATE_OFF),
            ("connectivity", "on"),
        )
        if entry and entry.platform == "feedreader":
            # The entity has only the newest headline, and none after a restart.
            feed = self.hass.config_entries.async_get_entry(entry.config_entry_id or "")
            fetched = getattr(getattr(feed, "runtime_data", None), "data", None) or ()
            titles = [_plain(one.get("title", "")) for one in fetched[:_HEADLINES]]
            if any(titles) and state.state != STATE_UNAVAILABLE:
                yield line("brief_headlines", name=state.name)
                yield from (t if t[-1] in ".!?" else f"{t}." for t in titles if t)
        elif _is_up(state) and not is_fine:
            key = (
                "brief_problem"
                if state.attributes.get(ATTR_DEVICE_CLASS) == "problem"
                else "state"
            )
            yield line(key, name=state.name, reading=_plain(reading(self.hass, state)))


def _is_up(state: State) -> bool:
    return state.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN)


def _plain(text: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", text)).split())[:_TEXT_CHARS]
