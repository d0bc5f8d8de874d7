import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

from homeassistant.components import person
from homeassistant.setup import async_setup_component
import pytest

from custom_components.tars.reminders.clock import SETTLE_S
from tests.clock import WallClock, wall_clock
from tests.standins.speakers import StockSatellite

TUESDAY_AFTERNOON = datetime(2027, 3, 9, 14, 20, tzinfo=ZoneInfo("Europe/London"))


@pytest.fixture
async def wall(clock):
    """A Tuesday at 14:20 in London, on a computer that has been up for a while."""
    await asyncio.sleep(SETTLE_S)
    with wall_clock(WallClock(TUESDAY_AFTERNOON)) as wall:
        yield wall


@pytest.fixture
async def people(home, hass):
    assert await async_setup_component(hass, "person", {})
    await hass.auth.async_create_user("Owner")
    users = {}
    for name in ("Ada", "Bob"):
        users[name] = await hass.auth.async_create_user(
            name, group_ids=["system-users"]
        )
        await person.async_create_person(hass, name, user_id=users[name].id)
    return users


@pytest.fixture
async def tars(wall, home, people, hass):
    """TARS with no model and no satellite of its own, and another's in the hall."""
    await home.start()
    home.hall = await StockSatellite("Hall").add(hass)
    home.wall = wall
    wall.set(TUESDAY_AFTERNOON)
    return home
