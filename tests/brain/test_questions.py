"""Questions about the house and the day, and the rooms that a command names."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

from homeassistant.components import weather
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
import pytest

from tests.clock import TUESDAY_AFTERNOON
from tests.standins import devices
from tests.standins.models import Call

NO_MODEL = "language model"


class Forecaster(weather.WeatherEntity):
    entity_id = "weather.met"
    _attr_name = "Met"
    _attr_should_poll = False
    _attr_condition = "sunny"
    _attr_native_temperature = 9
    _attr_native_temperature_unit = "°C"
    _attr_supported_features = weather.WeatherEntityFeature.FORECAST_DAILY
    days = ()
    takes_s = 0

    async def async_forecast_daily(self):
        await asyncio.sleep(self.takes_s)
        if self.days is None:
            raise HomeAssistantError("no connection")
        return [
            {
                "datetime": (TUESDAY_AFTERNOON + timedelta(days=ahead)).isoformat(),
                "condition": "rainy" if rain > 50 else "partlycloudy",
                "native_temperature": high,
                "precipitation_probability": rain,
            }
            for ahead, high, rain in self.days
        ]


@pytest.fixture
async def tars(wall, home):
    return await home.start()


def expose(hass, entity_id, state, **attributes):
    hass.states.async_set(entity_id, state, attributes)
    async_expose_entity(hass, "conversation", entity_id, True)


def lit(tars):
    return {s.name for s in tars.hass.states.async_all("light") if s.state == "on"}


async def test_the_brief_has_todays_forecast_and_does_without_one_that_is_down(
    wall, home, hass
):
    met = Forecaster()
    await hass.data[weather.DATA_COMPONENT].async_add_entities([met])
    async_expose_entity(hass, "conversation", met.entity_id, True)
    await home.start(brief=[met.entity_id])

    met.days = [(-1, 31, 95), (0, 14, 70), (1, 32, 96)]
    said = await home.type("Brief me")
    assert "14 degrees" in said
    assert "70 percent" in said

    met.days = [(0, 0, 10)]
    said = await home.type("Brief me")
    assert " 0 degrees" in said
    assert "rain" not in said

    for met.days, met.takes_s in (([(1, 32, 96)], 0), (None, 0), ([(0, 14, 70)], 60)):
        said = await home.type("Brief me")
        assert "sunny and 9 degrees" in said
        assert (said.count("degrees"), said.count("rain")) == (1, 0)


async def test_a_days_weather_is_its_forecast_and_never_the_present(wall, home, hass):
    met = Forecaster()
    await hass.data[weather.DATA_COMPONENT].async_add_entities([met])
    async_expose_entity(hass, "conversation", met.entity_id, True)
    async_expose_entity(hass, "conversation", "weather.home", False)
    await home.start()
    met.days = [(0, 14, 70), (1, 17, 10)]

    for question, told, untold in (
        ("What's the weather like today?", ["Today: rainy.", "14", "70"], "sunny"),
        ("What's the forecast for tomorrow?", ["Tomorrow: partly cloudy.", "17"], "10"),
        ("Will it rain tomorrow?", ["10 percent"], "17"),
        ("What's the weather?", ["sunny and 9"], "rainy"),
        ("What's the weather on Friday?", [NO_MODEL], "degrees"),
        ("What's the weather tonight?", [NO_MODEL], "degrees"),
        ("What's the weather in Paris tomorrow?", [NO_MODEL], "degrees"),
    ):
        said = await home.type(question)
        assert all(part in said for part in told), said
        assert untold not in said


async def test_the_weather_the_lights_and_people_are_asked_about(tars, hass):
    await tars.call("light.turn_on", "light.kitchen")
    expose(hass, "person.cy", "Work", friendly_name="Cy")
    expose(hass, "person.di", "not_home", friendly_name="Di")
    expose(hass, "sensor.a", "54", friendly_name="Humidity", unit_of_measurement="%")
    unseen = "I can't reach Porch light."
    for question, answer in (
        ("What's the weather like?", "It's cloudy and 12 degrees."),
        ("Which lights are on?", f"Kitchen light. {unseen}"),
        ("How many lights are off?", f"1 of them. {unseen}"),
        ("Are any porch lights on?", unseen),
        ("Is the light on in the kitchen?", "Yes, Kitchen light is on."),
        ("What's the humidity?", "Humidity is 54 percent."),
        ("Where is Cy?", "Cy is at Work."),
        ("Where is Di?", "Di is away."),
    ):
        assert await tars.type(question) == answer


async def test_a_room_or_part_of_a_name_stands_for_its_lights(tars, hass):
    for number, name in enumerate(("East garden lamp", "West garden lamp")):
        await devices.add(hass, f"light.a{number}", name)
    await devices.add(hass, "light.b", "Sconce", "Study")
    here = er.async_get(hass).async_get("light.kitchen").device_id

    await tars.type("Turn on the garden lamps")
    assert lit(tars) == {"East garden lamp", "West garden lamp"}
    await tars.type("Turn off all the lights")
    await tars.type("Brighten the study")
    assert lit(tars) == {"Sconce"}
    await tars.type("Switch every light in here back on", device_id=here)
    assert lit(tars) == {"Sconce", "Kitchen light"}
    await tars.type("Light up the bedroom")
    assert lit(tars) == {"Sconce", "Kitchen light", "Bedroom light"}


async def test_many_devices_of_one_name_are_counted_and_not_listed(tars, hass):
    for number, room in enumerate(("Attic", "Cellar", "Den", "Hall", "Study")):
        await devices.add(hass, f"switch.a{number}", "Radiator", room)

    assert await tars.type("Turn on the radiator") == "5 devices fit that. Which one?"
    await tars.type("The one in the den")
    assert [n for n in range(5) if tars.state(f"switch.a{n}") == "on"] == [2]


async def test_a_day_that_cannot_be_told_is_not_read_as_today(tars):
    for days in ("at Easter", "every Monday", "on February 30th"):
        assert NO_MODEL in await tars.type(f"What's on my calendar {days}?")

    events = "custom_components.demo_house.calendar.Calendar.async_get_events"
    with patch(events, return_value=[]):
        assert "next two months" in await tars.type("When is my next appointment?")


async def test_a_model_that_garbles_a_date_is_told_so(wall, home, cloud):
    await home.start("local")
    cloud.local.answers(
        Call("calendar", {"first_day": "tomorrow", "days": 1}),
        Call("calendar", {"first_day": "2027-03-10", "days": 1}),
        "Tomorrow.",
    )

    assert await home.type("Find my bin day appointment") == "Tomorrow."
    *_, unfit, _, answer = cloud.local.requests[-1]["messages"]
    assert "Not run" in unfit["content"]
    assert "Bin day" in answer["content"]
