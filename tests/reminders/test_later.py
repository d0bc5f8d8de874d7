"""Commands for later."""

import asyncio

import pytest

from tests.reminders.test_due import be_down
from tests.standins.models import Call
from tests.standins.phone import Phone


@pytest.fixture
async def phone(tars, people, hass):
    phone = await Phone(hass, "ada").register(people["Ada"])
    phone.taps = "Confirm"
    await tars.act(
        "grant_trust",
        person="person.ada",
        entity_id="lock.front_door",
        phone=phone.device_id,
    )
    return phone


async def test_a_command_runs_at_its_time_and_a_reminder_of_one_never_does(tars):
    await tars.type("Remind me to turn off the boiler in one minute")
    said = await tars.type("Turn off the boiler in ten minutes")
    assert said == "In 10 minutes, I'll turn off the boiler."
    await be_down(tars, seconds=10)
    await asyncio.sleep(585)
    assert tars.state("switch.boiler") == "on"
    await asyncio.sleep(10)
    assert tars.state("switch.boiler") == "off"
    assert "turn_off switch.boiler: done" in (await tars.turns())[-1].done


async def test_a_question_about_a_command_for_later_leaves_it_for_later(tars):
    assert await tars.type("In one minute turn on the lights") == "Which room?"
    await tars.type("The kitchen")
    assert tars.state("light.kitchen") == "off"
    await asyncio.sleep(65)
    assert tars.state("light.kitchen") == "on"


async def test_something_can_be_turned_off_for_a_while(tars):
    assert "I'll turn Boiler back on" in await tars.type(
        "Turn off the boiler for a minute"
    )
    assert tars.state("switch.boiler") == "off"
    await asyncio.sleep(65)
    assert tars.state("switch.boiler") == "on"

    await tars.type("Turn on the kitchen light")
    await tars.type("Turn off all the lights for a minute")
    await tars.type("Turn off the boiler for a minute")
    await tars.type("Undo that")
    assert (tars.state("switch.boiler"), len(await tars.items())) == ("on", 1)
    await asyncio.sleep(65)
    assert (tars.state("light.kitchen"), tars.state("light.bedroom")) == ("on", "off")


async def test_one_that_was_missed_is_reported_and_never_run(tars):
    await tars.type("Turn off the boiler in one minute")
    await be_down(tars, seconds=65)
    await asyncio.sleep(30)
    assert tars.state("switch.boiler") == "on"
    assert tars.hall.said == [
        "I was to turn off the boiler today at 2:21 PM, but the time went by unseen. I haven't done it."
    ]


async def test_one_that_fails_is_reported(tars):
    await tars.type("Lock the shed in one minute")
    await asyncio.sleep(100)
    assert tars.hall.said == ["I was to lock the shed, and couldn't. Shed has jammed."]


@pytest.mark.parametrize("is_open_now", [False, True])
async def test_a_guest_cannot_unlock_later(tars, is_open_now):
    if is_open_now:
        await tars.call("lock.unlock", "lock.front_door")
    assert "know and trust" in await tars.type("Unlock the front door in one second")
    assert not await tars.items()


@pytest.mark.parametrize("change", ["nothing", "revoked", "offline"])
async def test_rights_are_checked_when_it_is_set_and_when_it_runs(
    tars, people, phone, change
):
    await tars.type("Unlock the front door in one minute", user=people["Ada"])
    assert (len(phone.notices), tars.state("lock.front_door")) == (1, "locked")
    if change == "revoked":
        await tars.act("revoke_trust", person="person.ada")
    elif change == "offline":
        phone.go_offline()
    await asyncio.sleep(150)

    is_allowed = change == "nothing"
    assert (tars.state("lock.front_door") == "unlocked") == is_allowed
    assert bool(tars.hall.said) != is_allowed


async def test_a_model_cannot_supply_the_verb_for_later(
    tars, people, phone, cloud, hass
):
    settings = cloud.settings("groq")
    hass.config_entries.async_update_entry(tars.entry, options=settings)
    await tars.started()
    cloud.groq.answers(
        Call("schedule", {"sentence": "unlock the front door in 1 second"})
    )
    said = await tars.type("Let the cat in a bit later", user=people["Ada"])
    assert "I need the order itself" in said
    assert not await tars.items()
