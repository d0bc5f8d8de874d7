"""A calendar with something on tomorrow."""

from datetime import datetime, timedelta
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .entity import Simulated, platform


class Calendar(Simulated, CalendarEntity):
    """It is always bin day tomorrow."""

    @property
    @override
    def event(self) -> CalendarEvent:
        tomorrow = dt_util.now().date() + timedelta(days=1)
        return CalendarEvent(tomorrow, tomorrow + timedelta(days=1), "Bin day")

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        event = self.event
        overlaps = (
            event.start_datetime_local < end_date
            and event.end_datetime_local > start_date
        )
        return [event] if overlaps else []


async_setup_entry = platform(
    lambda: [Calendar("calendar.household", "Household calendar")]
)
