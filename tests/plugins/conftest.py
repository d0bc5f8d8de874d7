from pathlib import Path
from textwrap import dedent

import pytest

from tests.standins.phone import Phone


@pytest.fixture
def write(home, hass):
    def write(name, source):
        folder = Path(hass.config.path("tars_plugins"))
        folder.mkdir(exist_ok=True)
        (folder / name).write_bytes(dedent(source).encode())

    return write


@pytest.fixture
async def phone(people, hass):
    return await Phone(hass, "ada").register(people["Ada"])
