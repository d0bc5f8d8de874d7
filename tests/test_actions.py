"""Changing items, voices and trust through the actions, and being told why not."""

import asyncio

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
import pytest

from tests.clock import TUESDAY_AFTERNOON, until
from tests.standins.base import Fault
from tests.standins.phone import Phone
from tests.standins.speakers import StockSatellite
from tests.standins.throats import Throats


@pytest.fixture
async def tars(wall, home, people):
    await home.start()
    wall.set(TUESDAY_AFTERNOON)
    return home


@pytest.fixture
def embedder():
    return Throats()


async def edited(tars, item, **changes):
    return await tars.hass.services.async_call(
        "tars", "edit_reminder", {"id": item["id"], **changes}, True, None, None, True
    )


async def refusal(tars, action, **data):
    with pytest.raises(ServiceValidationError) as caught:
        await tars.act(action, **data)
    return str(caught.value)


async def test_a_reminders_words_time_and_repeat_can_each_be_changed_alone(tars):
    item = await tars.act(
        "add_reminder", text="bins", due="2027-03-10 07:00", repeat="daily"
    )

    for change, due, frequency in (
        ({"text": "the bins"}, "2027-03-10T07:00", "FREQ=DAILY"),
        ({"due": "2027-03-11 08:30"}, "2027-03-11T08:30", "FREQ=DAILY"),
        ({"repeat": "weekly"}, "2027-03-11T08:30", "FREQ=WEEKLY"),
        ({"repeat": "every Friday at 9 am"}, "2027-03-12T09:00", "FREQ=WEEKLY"),
        ({"repeat": "never"}, "2027-03-12T09:00", ""),
    ):
        item = await edited(tars, item, **change)
        found = item["text"], item["due"][:16], (item["repeat"] or "").split(";")[0]
        assert found == ("the bins", due, frequency), change
    assert await tars.items() == [item]


async def test_a_paused_timer_waits_and_then_runs_for_what_was_left(tars, hass):
    hall = await StockSatellite("Hall").add(hass)
    timer = await tars.act("add_reminder", kind="timer", when="10 minutes")
    assert timer["due"].startswith("2027-03-09T14:30")

    for change in ({"paused": True}, {"paused": True}, {"delay": 20, "paused": True}):
        assert (await edited(tars, timer, **change))["status"] == "paused", change
    await asyncio.sleep(60)
    assert (await edited(tars, timer, paused=False))["status"] == "scheduled"
    await asyncio.sleep(19)

    assert not hall.said
    await until(lambda: hall.said, 10)


async def test_a_change_that_makes_no_sense_is_refused_and_changes_nothing(tars):
    await tars.type("Turn off the boiler in 10 minutes")
    (command,) = await tars.items()
    bins = await tars.act("add_reminder", text="bins", delay=900)
    gone = await tars.act("add_reminder", text="dust", delay=900)
    await tars.act("cancel_reminder", id=gone["id"])

    for action, item, data, cause in (
        ("edit_reminder", command, {"text": "unlock the door"}, "cannot be edited"),
        ("edit_reminder", bins, {"paused": True}, "Only a timer"),
        ("edit_reminder", bins, {"paused": True, "delay": 5}, "Only a timer"),
        ("snooze", bins, {}, "is scheduled"),
        ("edit_reminder", gone, {"delay": 5}, "already cancelled"),
        ("cancel_reminder", gone, {}, "already cancelled"),
    ):
        assert cause in await refusal(tars, action, id=item["id"], **data)
    assert await tars.items() == [command, bins]


async def test_a_message_from_a_login_has_its_sender_and_waits_for_a_phone_that_is_off(
    tars, people, hass
):
    phone = await Phone(hass, "Bob's").register(people["Bob"])
    phone.go_offline()
    message = {"kind": "message", "text": "Milk", "person": "person.bob", "delay": 1}
    await hass.services.async_call(
        "tars", "add_reminder", message, True, Context(people["Ada"].id)
    )
    await asyncio.sleep(10)
    (item,) = await tars.items()
    assert (item["sender"], item["status"]) == ("person.ada", "due")

    second = await Phone(hass, "Bob's tablet").register(people["Bob"])
    (notice,) = await until(lambda: second.notices, 60)
    assert "Ada" in notice["message"]
    assert "Milk" in notice["message"]


async def test_a_mistake_in_granting_or_withdrawing_trust_is_named(tars, people, hass):
    bobs = await Phone(hass, "Bob's").register(people["Bob"])
    ada = {"person": "person.ada", "entity_id": "lock.front_door"}
    await tars.act("grant_trust", **ada, phone_tap=False)
    before = await tars.act("list_voices")

    for action, data, cause in (
        ("grant_trust", {"entity_id": "lock.frnt"}, "no entity lock.frnt"),
        ("grant_trust", {"phone": "toaster"}, "toaster is not a device"),
        ("grant_trust", {"phone": bobs.device_id}, "not logged in as Ada"),
        ("grant_trust", {"plugin": "Rhubarb"}, "called rhubarb"),
        ("grant_trust", {"entity_id": [], "phone_tap": False}, "Name an entity"),
        ("revoke_trust", {"entity_id": ["lock.front_door", "lock.frnt"]}, "lock.frnt"),
    ):
        assert cause in await refusal(tars, action, **ada | data)
    assert await tars.act("list_voices") == before


async def test_a_voice_needs_a_name_to_be_confirmed_and_a_mistyped_sample_deletes_none(
    room, home, hass
):
    await home.start("deepgram", "cartesia", room=room)
    await home.ask("Is the kitchen light on?")
    await hass.async_block_till_done()
    (voice,) = await voices(home)
    name, samples = voice["voice"], [voice["samples"][0]["id"], "typo"]

    assert "Name it first" in await refusal(home, "confirm_voice", voice=name)
    assert "no sample typo" in await refusal(
        home, "forget_voice", voice=name, samples=samples
    )
    assert await voices(home) == [voice]


async def voices(home):
    await until(lambda: home.entry.runtime_data.faculties.people.voices.by_voice)
    return (await home.act("list_voices"))["voices"]


async def test_no_link_is_made_while_telegram_is_down(home, people, cloud):
    cloud.telegram.fault = Fault.REFUSE
    await home.start("telegram")

    with pytest.raises(HomeAssistantError, match="Telegram cannot be used"):
        await home.act("link_chat", person="person.ada")
