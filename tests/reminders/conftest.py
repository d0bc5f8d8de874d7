import pytest

from tests.clock import TUESDAY_AFTERNOON
from tests.standins.speakers import StockSatellite


@pytest.fixture
async def tars(wall, home, people, hass):
    """TARS with no model and no satellite of its own, and another's in the hall."""
    await home.start()
    home.hall = await StockSatellite("Hall").add(hass)
    home.wall = wall
    wall.set(TUESDAY_AFTERNOON)
    return home
