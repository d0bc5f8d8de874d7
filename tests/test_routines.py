"""The brief, instructions from automations, and the blueprints."""

import asyncio
from datetime import UTC, timedelta

from aiohttp import web
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
)

from tests.clock import TUESDAY_AFTERNOON
from tests.standins import devices
from tests.standins.base import HOST
from tests.standins.phone import Phone
from tests.standins.speakers import StockSatellite

FEED = """<rss version="2.0"><channel><title>News</title>
<item><title>Otters &amp;amp; voles are back</title></item><item><title>Bridge reopens!</title></item>
</channel></rss>"""


@pytest.fixture
async def tars(wall, home, people, hass):
    hass.states.async_set(
        "sensor.ada_sleep", "82", {"friendly_name": "Ada's sleep score"}
    )
    hass.states.async_set("sensor.market", "unavailable")
    for name, state in (("nas", "on"), ("router", "off")):
        hass.states.async_set(
            f"binary_sensor.{name}", state, {"device_class": "problem"}
        )
    await home.start(
        brief=[
            "sensor.ada_sleep",
            "sensor.market",
            "binary_sensor.nas",
            "binary_sensor.router",
        ]
    )
    home.hall = await StockSatellite("Hall").add(hass)
    return home


async def call(hass, action, user=None, **data):
    context = Context(user_id=user and user.id)
    return await hass.services.async_call(
        "tars", action, data, True, context, return_response=True
    )


async def test_brief_me_has_what_is_theirs_and_skips_what_is_down(
    tars, hass, people, wall
):
    await devices.add(hass, "todo.ada", "Ada's jobs")
    await tars.call("todo.add_item", "todo.ada", item="fix the gate")
    await tars.act(
        "add_reminder", text="ring the vet", when="in 1 minute", person="person.ada"
    )
    await asyncio.sleep(1500)

    ada, bob = [
        await tars.type("Brief me", user=people[name]) for name in ("Ada", "Bob")
    ]

    for part in ("Tuesday, March 9", "degrees", "calendar", "Nas"):
        assert part in ada
        assert part in bob
    for part in ("Ada", "fix the gate", "ring the vet", "sleep score is 82"):
        assert part in ada
        assert part not in bob
    assert not {"market", "router"} & {*ada.lower().split()}
    assert len({await tars.type("Brief me") for _ in range(8)}) > 1


async def test_a_real_feeds_headlines_are_read(tars, hass, aiohttp_server):
    async def feed(_):
        return web.Response(text=FEED, content_type="application/rss+xml")

    (app := web.Application()).router.add_get("/", feed)
    url = str((await aiohttp_server(app, host=HOST)).make_url("/"))
    entry = MockConfigEntry(
        domain="feedreader", title="News", data={"url": url}, options={"max_entries": 5}
    )
    entry.add_to_hass(hass)
    await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()

    text = (await call(hass, "brief", deliver="none", include="event.news"))["text"]

    assert text.endswith("News: Otters & voles are back. Bridge reopens!")


async def test_a_brief_is_spoken_or_sent_and_never_given_to_another(tars, hass, people):
    phone = await Phone(hass, "ada").register(people["Ada"])

    spoken = await call(hass, "brief", entity_id=tars.hall.entity_id)
    await call(hass, "brief", person="person.ada", deliver="send")
    await asyncio.sleep(1)

    assert tars.hall.said == [spoken["text"]]
    assert "82" in phone.notices[0]["message"]
    with pytest.raises(Unauthorized):
        await call(hass, "brief", people["Bob"], person="person.ada", deliver="none")
    with pytest.raises(HomeAssistantError, match="linked chat"):
        await call(hass, "brief", person="person.bob", deliver="send")


async def test_an_instruction_has_a_guests_rights_whoever_sets_it_off(
    tars, hass, people, automate
):
    phone = await Phone(hass, "ada").register(people["Ada"])
    phone.taps = "Confirm"
    await tars.act(
        "grant_trust",
        person="person.ada",
        entity_id="lock.front_door",
        phone=phone.device_id,
    )
    runs = await automate("turn off the boiler")

    refused = await call(
        hass, "run_task", people["Ada"], instruction="Unlock the front door"
    )
    done = await call(
        hass,
        "run_task",
        instruction="Turn off the boiler",
        entity_id=tars.hall.entity_id,
    )

    assert "know and trust" in refused["reply"]
    assert (tars.state("lock.front_door"), tars.state("switch.boiler"), runs) == (
        "locked",
        "off",
        [],
    )
    assert tars.hall.said == [done["reply"]]


async def test_an_administrators_instruction_reaches_nobodys_reminders(tars, hass):
    owner = next(user for user in await hass.auth.async_get_users() if user.is_admin)
    await tars.act(
        "add_reminder", text="the clinic", when="in 2 hours", person="person.ada"
    )

    for instruction in ("List all reminders", "Cancel all reminders"):
        assert (
            "clinic"
            not in (await call(hass, "run_task", owner, instruction=instruction))[
                "reply"
            ]
        )
    assert await tars.items()


@pytest.fixture
async def use(tars, hass, wall, monkeypatch):
    """States, scripts and time triggers each have a way of their own to the clock."""
    monkeypatch.setattr("time.time", wall.timestamp)
    for name in ("script.utcnow", "event.time_tracker_utcnow"):
        monkeypatch.setattr(f"homeassistant.helpers.{name}", lambda: wall.now(UTC))

    async def use(name, **inputs):
        blueprint = {"path": f"tars/{name}.yaml", "input": inputs}
        assert await async_setup_component(
            hass, "automation", {"automation": {"use_blueprint": blueprint}}
        )
        await hass.async_block_till_done()

    yield use
    await tars.call("automation.turn_off", "all")


async def go_through(hass, *steps):
    """Take states as (entity, state), and waits in minutes."""
    for step in steps:
        if isinstance(step, tuple):
            hass.states.async_set(*step, {"device_trackers": ["device_tracker.phone"]})
        await asyncio.sleep(1 if isinstance(step, tuple) else step * 60)


async def test_the_brief_comes_at_its_time(tars, use):
    await use("brief", time="14:25:00", person="person.ada")
    await asyncio.sleep(600)

    (said,) = tars.hall.said
    assert "Ada" in said


async def test_the_brief_comes_on_the_first_motion_of_each_morning(
    tars, hass, use, wall
):
    motion = ("binary_sensor.hall", "off"), ("binary_sensor.hall", "on"), 1
    await use("brief", time="14:25:00", until="15:00:00", motion=["binary_sensor.hall"])

    await go_through(hass, *motion, 10)
    assert not tars.hall.said
    await go_through(hass, *motion, *motion)
    assert len(tars.hall.said) == 1
    wall.set(TUESDAY_AFTERNOON + timedelta(days=1, minutes=10))
    await go_through(hass, *motion)
    assert len(tars.hall.said) == 2


async def test_a_threshold_is_told_of_once_for_each_crossing(tars, hass, use):
    def reads(value):
        return "sensor.co2", str(value)

    await go_through(hass, reads(500))
    await use(
        "threshold",
        sensor="sensor.co2",
        threshold=1000,
        message="Stuffy.",
        instruction="Turn off the boiler",
    )

    await go_through(hass, reads(1200), 0.5, reads(900), 2)
    assert not tars.hall.said
    await go_through(hass, reads(1200), 2, reads("unavailable"), reads(1300), 2)
    assert (tars.hall.said, tars.state("switch.boiler")) == (["Stuffy."], "off")
    await go_through(hass, reads(800), reads(1100), 2, reads(800))
    assert len(tars.hall.said) == 2


CY, DI, GUEST = "person.cy", "person.di", "input_boolean.guest"


@pytest.mark.parametrize(
    ("event", "steps", "times"),
    [
        ("last", [(CY, "not_home"), 1.8, (DI, "not_home"), 0.5, (DI, "home"), 5], 0),
        ("last", [(DI, "unavailable"), (CY, "not_home"), 5], 0),
        ("last", [(CY, "not_home"), (DI, "work"), 5], 1),
        ("last", [(GUEST, "on"), (CY, "work"), (DI, "work"), 5], 0),
        ("last", [(GUEST, "on"), (CY, "work"), (DI, "work"), 5, (GUEST, "off"), 5], 1),
        ("leaves", [(CY, "not_home"), 1, (CY, "home"), 5, (CY, "unavailable"), 5], 0),
        ("leaves", [(CY, "not_home"), 1, (CY, "work"), 5], 1),
        ("arrives", [(CY, "not_home"), 1, (CY, "home"), 5], 0),
        (
            "arrives",
            [(CY, "work"), 5, (CY, "unknown"), 5, (CY, "not_home"), 1, (CY, "home"), 5],
            1,
        ),
        ("first", [(CY, "work"), 5, (CY, "home"), (DI, "work"), (DI, "home"), 5], 0),
        ("first", [(CY, "work"), (DI, "work"), 5, (CY, "home"), (DI, "home"), 5], 1),
    ],
)
async def test_arriving_and_leaving_are_debounced_and_checked(
    tars, hass, use, event, steps, times
):
    await go_through(hass, (CY, "home"), (DI, "home"), (GUEST, "off"))
    await use("presence", person=CY, event=event, signs=[GUEST], message="Now.")
    hass.bus.async_fire("automation_reloaded")
    await asyncio.sleep(1)

    await go_through(hass, *steps)

    assert tars.hall.said == ["Now."] * times
