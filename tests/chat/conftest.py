import pytest

from tests.clock import TUESDAY_AFTERNOON
from tests.standins.speakers import StockSatellite


@pytest.fixture
def services():
    return ("groq", "openai")


@pytest.fixture
async def tars(wall, home, people, hass, cloud, services):
    """TARS with a bot, and another integration's satellite in the hall."""
    cloud.telegram.wall = wall.timestamp
    await home.start("telegram", *services)
    home.hall = await StockSatellite("Hall").add(hass)
    wall.set(TUESDAY_AFTERNOON)
    yield home
    assert not cloud.telegram.ignored_waits


@pytest.fixture
async def ada(tars):
    return await tars.link("Ada", 11)


@pytest.fixture
async def bob(tars):
    return await tars.link("Bob", 22)
