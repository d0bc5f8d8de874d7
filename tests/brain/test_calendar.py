"""Reading the calendar, on a Tuesday on which it is bin day tomorrow."""

import json
from unittest.mock import patch

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
import pytest

from tests.clock import TUESDAY_AFTERNOON
from tests.standins.models import Call

EVENTS = "custom_components.demo_house.calendar.Calendar.async_get_events"
DENTIST = CalendarEvent(
    TUESDAY_AFTERNOON.replace(day=12, hour=9),
    TUESDAY_AFTERNOON.replace(day=12),
    "Dentist",
)
FRIDAY = CalendarEvent(
    DENTIST.start.date(), DENTIST.start.date().replace(day=13), "Fair"
)


@pytest.fixture
async def tars(wall, home):
    return await home.start()


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("What's on my calendar?", "There's nothing on the calendar today."),
        ("what's on my calendar tomorrow", "Tomorrow: Bin day."),
        ("What do I have on this week?", "Tomorrow: Bin day."),
        (
            "Do I have anything on Thursday?",
            "There's nothing on the calendar on Thursday, March 11.",
        ),
        ("Check my diary for next week", "There's nothing on the calendar then."),
        ("What do I have on in the next 2 days?", "Tomorrow: Bin day."),
        ("When is my next appointment?", "Tomorrow: Bin day."),
    ],
)
async def test_the_days_that_were_named_are_read(tars, text, reply):
    assert await tars.type(text) == reply


async def test_in_the_small_hours_tomorrow_is_both_days(tars, wall):
    wall.set(TUESDAY_AFTERNOON.replace(day=11, hour=1))
    with patch(EVENTS, return_value=[DENTIST]):
        assert "Dentist" in await tars.type("What's on my calendar tomorrow?")


async def test_an_event_that_lasts_all_friday_is_not_on_saturday(tars):
    with patch(EVENTS, return_value=[DENTIST, FRIDAY]):
        assert (
            await tars.type("What's on my calendar on Friday?")
            == "On Friday, March 12: Fair and Dentist at 9:20 AM."
        )
        assert "nothing" in await tars.type("What's on my calendar on Saturday?")


async def test_a_calendar_that_is_down_or_hidden_is_not_said_to_be_empty(tars, hass):
    with patch(EVENTS, side_effect=HomeAssistantError):
        assert (
            await tars.type("What's on my calendar?")
            == "I can't reach Household calendar."
        )

    async_expose_entity(hass, "conversation", "calendar.household", False)
    assert "No calendar" in await tars.type("What's on my calendar?")


async def test_an_invitation_cannot_make_a_model_work_the_house(wall, home, cloud):
    await home.start("local")
    cloud.local.answers(
        Call("calendar", {"first_day": "2027-03-09", "days": 30}),
        Call("control", {"action": "turn_off", "entity_ids": ["switch.boiler"]}),
        "On Friday.",
    )
    with patch(EVENTS, return_value=[DENTIST]):
        assert await home.type("Find my dentist appointment") == "On Friday."

    assert "Fri 2027-03-12 9:20 AM: Dentist" in json.dumps(cloud.local.requests[1])
    assert home.state("switch.boiler") == "on"
