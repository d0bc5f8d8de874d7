import asyncio
import inspect
import logging
from pathlib import Path
import random
import re
import threading

import hassil.intents
from homeassistant.components import person, stt, tts
from homeassistant.setup import async_setup_component
from hypothesis import settings
import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID, async_capture_events

import custom_components
from custom_components.tars.reminders.clock import SETTLE_S

from .clock import TUESDAY_AFTERNOON, WallClock, virtual_time, wall_clock
from .household import Home
from .standins.client import Client
from .standins.cloud import Cloud
from .standins.room import Room


def _parsed_once(parse):
    parsed = {}

    def parse_once(text, **options):
        key = text, repr(options)
        return parsed.get(key) or parsed.setdefault(key, parse(text, **options))

    return parse_once


custom_components.__path__ = [
    str(Path(__file__).parents[1] / folder / "custom_components")
    for folder in (".", "demo")
]
# Each test's Home Assistant would parse the same thousands of templates again.
hassil.intents.parse_sentence = _parsed_once(hassil.intents.parse_sentence)
# Home Assistant's plugin adds one that prints past pytest, from other threads.
logging.root.handlers.clear()
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Not wanted: it records a stack for every callback, and audio makes thousands."""


@pytest.fixture(autouse=True)
def same_wordings():
    """A reply's length moves all that follows it, so each run should get the same."""
    random.seed(0)


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """An error that is caught and logged, by TARS or by a stand-in, still fails a test."""
    if "caplog" not in inspect.signature(request.function).parameters:
        caplog.set_level(logging.INFO)  # Debug lines cost a sixth of the time.
    yield
    if not request.node.get_closest_marker("logs_an_error"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        errors = [
            r
            for r in records
            if r.levelno >= logging.ERROR
            or re.search("deprecated.*'tars'", r.getMessage())
        ]
        assert not [f"{r.getMessage()} {r.exc_info}" for r in errors]


@pytest.fixture(autouse=True)
def ended_child_watchers(verify_cleanup):
    """The thread that has reported a child's end may not have ended yet itself."""
    before = threading.enumerate()
    yield
    for thread in threading.enumerate():
        if thread not in before and thread.name.startswith("asyncio-waitpid"):
            thread.join(5)


@pytest.fixture(scope="session")
def mock_bluetooth_adapters():
    """The plugin's own does not fit this Home Assistant, and no test uses Bluetooth."""


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path / "config")


@pytest.fixture
async def clock(socket_enabled):
    with virtual_time():
        yield


@pytest.fixture
async def cloud(clock):
    async with Cloud() as cloud:
        yield cloud


@pytest.fixture
def embedder():
    """The room's satellite makes no voiceprints, unless a module gives it this."""


@pytest.fixture
async def room(cloud, tmp_path, embedder):
    async with Room(
        tmp_path / "satellite", cloud.talk, cloud.voicebook, embedder=embedder
    ) as room:
        yield room


@pytest.fixture
async def home(cloud, hass, hass_config_dir, enable_custom_integrations):
    """Home Assistant with the demo's house, before TARS is set up."""
    Path(hass_config_dir).mkdir(exist_ok=True)
    await hass.config.async_update(
        country="GB", internal_url="http://127.0.0.1:8123", time_zone="Europe/London"
    )
    for domain in ("homeassistant", "assist_pipeline", "demo_house"):
        assert await async_setup_component(hass, domain, {})
    home = Home(hass, cloud)
    await hass.data[stt.DATA_COMPONENT].async_add_entities([home.ears])
    await hass.data[tts.DATA_COMPONENT].async_add_entities([home.voice])
    await hass.async_block_till_done()
    return home


@pytest.fixture
async def typed(home):
    """TARS with every service, and no satellite."""
    return await home.start_in_full()


@pytest.fixture
async def spoken(room, home):
    """TARS with every service, and a satellite in the kitchen."""
    return await home.start_in_full(room)


@pytest.fixture
def automate(hass):
    """Add a sentence-trigger automation, and return the list of its runs."""

    async def add(sentence, *actions):
        runs = async_capture_events(hass, "ran")
        automation = {
            "triggers": {"trigger": "conversation", "command": sentence},
            "actions": [
                {"event": "ran"},
                *actions,
                {"set_conversation_response": "Hats on."},
            ],
        }
        assert await async_setup_component(
            hass, "automation", {"automation": automation}
        )
        return runs

    return add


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
async def log_in(home, hass, hass_ws_client):
    assert await async_setup_component(hass, "person", {})
    await hass.auth.async_create_user("Owner")

    async def log_in(name, group="system-users"):
        user = await hass.auth.async_create_user(name, group_ids=[group])
        await person.async_create_person(hass, name, user_id=user.id)
        token = hass.auth.async_create_access_token(
            await hass.auth.async_create_refresh_token(user, CLIENT_ID)
        )
        return Client(user, token, await hass_ws_client(hass, token))

    return log_in
