"""What TARS says of a change is what the device reported."""

import asyncio

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events


@pytest.fixture
async def tars(home):
    return await home.start()


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("Turn on the porch light", "I can't reach Porch light."),
        ("Lock the shed", "Shed has jammed."),
        ("Turn on the boiler", "Boiler is already on."),
        ("Turn on the bedroom AC", "I sent the command to Bedroom AC."),
        ("Set the thermostat to 90 degrees", "Thermostat doesn't take that setting."),
    ],
)
async def test_what_did_not_simply_happen_is_said_as_it_is(tars, command, said):
    assert await tars.type(command) == said


async def test_with_several_targets_those_that_failed_are_named(tars):
    said = await tars.type("Turn on all the lights")
    assert said.endswith("I can't reach Porch light.")
    assert tars.state("light.kitchen") == tars.state("light.bedroom") == "on"


async def test_a_call_that_fails_half_a_second_in_is_not_called_done(tars, hass):
    async def fail(call):
        await asyncio.sleep(0.5)
        raise HomeAssistantError("radio error")

    hass.services.async_register("lock", "lock", fail)
    assert await tars.type("Lock the shed") == "Shed reported an error."


async def test_a_device_that_never_reports_is_not_called_done(tars, hass):
    hass.services.async_register("switch", "turn_off", lambda call: None)
    assert "no confirmation" in await tars.type("Turn off the boiler")


@pytest.mark.parametrize(
    "sentence",
    [
        "Unlock the front door",
        "Turn off the front door",
        "Open the garage door",
        "Set the garage door to 50%",
        "Turn on the gate relay",
        "Activate the leaving scene",
        "Don't unlock the front door",
        "Did you open the garage?",
        "Unlock the front door on Friday",
        "Unlock the front door in one second",
        "Turn off the boiler in ten minutes",
        "Remind me to turn off the boiler in one minute",
        "Don't turn off the boiler",
    ],
)
async def test_nothing_is_called_for_a_way_in_or_what_is_no_command(
    tars, hass, sentence
):
    for entity_id, name in (
        ("switch.gate", "Gate relay"),
        ("scene.leaving", "Leaving"),
    ):
        hass.states.async_set(entity_id, "off", {"friendly_name": name})
        async_expose_entity(hass, "conversation", entity_id, True)
    calls = async_capture_events(hass, "call_service")

    assert await tars.type(sentence)
    await asyncio.sleep(700)

    assert not calls


async def test_a_user_works_the_house_only_within_their_permissions(
    tars, hass_read_only_user
):
    said = await tars.type("Turn off the boiler", user=hass_read_only_user)
    assert (said, tars.state("switch.boiler")) == (
        "You aren't allowed to control Boiler.",
        "on",
    )


@pytest.mark.parametrize(
    ("entity_id", "name", "is_refused"),
    [
        ("switch.one", "Front gates", True),
        ("switch.one", "Garage door plug", True),
        ("switch.one", "Garage relay 2", True),
        ("switch.side_gate", "Shelly 1", True),
        ("light.one", "Back gate", True),
        ("switch.one", "Garage freezer", False),
        ("switch.one", "Back door lamp", False),
        ("light.one", "Back door", False),
    ],
)
async def test_a_relay_that_may_work_a_door_is_refused(
    tars, hass, entity_id, name, is_refused
):
    hass.states.async_set(entity_id, "off", {"friendly_name": name})
    async_expose_entity(hass, "conversation", entity_id, True)
    calls = async_capture_events(hass, "call_service")

    said = await tars.type(f"Turn on the {name}")

    assert ("know and trust" in said, not calls) == (is_refused, is_refused)
