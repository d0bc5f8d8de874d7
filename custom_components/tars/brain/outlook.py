"""Saying what weather is expected."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State

from ..home.catalog import Catalog
from ..home.forecasts import Forecast, forecasts
from ..home.naming import words
from ..home.readings import degrees, reading
from .days import day_name, days_in
from .judgement import has_any
from .language import Language
from .matching import Match
from .quick_answer import Quick
from .request import Request

_DAYS_SAID = 3
_LIKELY_RAIN = 40
_PARTS = ("morning", "afternoon", "evening", "night", "tonight", "hour", "hours")


@dataclass(frozen=True)
class Outlook:
    """A day that the forecast lacks is left to the model."""

    hass: HomeAssistant
    catalog: Catalog
    language: Language

    async def find(self, talk: Sequence[Match], request: Request) -> Quick | None:
        """Return the answer to "what's the weather tomorrow"."""
        for found in (one for one in talk if one.intent == "Forecast"):
            days = days_in(found, self.language.times)
            # A day's forecast does not say how its evening will be.
            is_of_a_part = has_any(words(request.text), _PARTS)
            if days and days[1] <= _DAYS_SAID and not is_of_a_part:
                lines = await self._lines(
                    request, *days, bool(found.slot("is_of_rain"))
                )
                return Quick(tuple(lines)) if lines else None
        return None

    async def _lines(
        self, request: Request, first: date, count: int, is_of_rain: bool
    ) -> list[str]:
        states = self.catalog.own("weather", request.asker)
        state = next((one for one in states if one.state != STATE_UNAVAILABLE), None)
        known = await forecasts(self.hass, state) if state else {}
        lines = []
        for day in (first + timedelta(days=n) for n in range(count)):
            if not (state and (forecast := known.get(day)) and forecast.condition):
                return []
            sky = reading(self.hass, State(state.entity_id, forecast.condition))
            lines.append(self.language.line("forecast", when=day_name(day), sky=sky))
            lines += self.details(forecast, is_of_rain=is_of_rain)
        return lines

    def details(self, forecast: Forecast, *, is_of_rain: bool = False) -> list[str]:
        """Return the high, and the chance of rain if it is likely or was asked about."""
        line, lines, chance = self.language.line, [], forecast.rain_percent
        if forecast.high is not None and not is_of_rain:
            lines.append(line("forecast_high", high=degrees(forecast.high)))
        if chance is not None and (is_of_rain or chance >= _LIKELY_RAIN):
            lines.append(line("forecast_rain", chance=round(chance)))
        return lines
