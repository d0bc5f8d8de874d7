"""Ways in that hide behind device actions and stand-ins, and those that take a code."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.lock import LockEntityFeature
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
)

from tests.standins import devices
from tests.standins.phone import Phone

REFUSED = "I do that only for someone I know and trust with"
UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}


@pytest.fixture
async def tars(home):
    return await home.start()


async def set_up(hass, domain, config):
    assert await async_setup_component(hass, domain, {domain: config})
    await hass.async_block_till_done()
    for entity_id in hass.states.async_entity_ids(domain):
        async_expose_entity(hass, "conversation", entity_id, True)


async def scripts(hass, **steps):
    await set_up(hass, "script", {k: {"sequence": one} for k, one in steps.items()})


def device_action(hass, entity_id, kind):
    """Return a step as the script editor writes it."""
    entry = er.async_get(hass).async_get(entity_id)
    step = {"device_id": entry.device_id, "entity_id": entry.id}
    return step | {"domain": entry.domain, "type": kind}


async def test_a_device_action_is_judged_by_what_it_does(tars, hass):
    await scripts(
        hass,
        arrival=device_action(hass, "lock.front_door", "unlock"),
        parking=device_action(hass, "cover.garage_door", "open"),
        bedtime=device_action(hass, "lock.front_door", "lock"),
        leaving=device_action(hass, "cover.garage_door", "close"),
        cosy=device_action(hass, "light.kitchen", "turn_on"),
    )
    for name in ("arrival", "parking"):
        assert REFUSED in await tars.type(f"Run the {name} script")
    assert tars.state("lock.front_door") == "locked"
    assert tars.state("cover.garage_door") == "closed"

    for name in ("bedtime", "leaving", "cosy"):
        assert await tars.type(f"Run the {name} script") == f"I started {name}."
    await hass.async_block_till_done()
    assert tars.state("light.kitchen") == "on"


async def test_a_step_that_cannot_be_seen_through_is_refused_and_an_idle_one_is_not(
    tars, hass
):
    scenes = [
        {"name": "Welcome", "entities": {"lock.front_door": "unlocked"}},
        {"name": "Dusk", "entities": {"light.kitchen": "on"}},
    ]
    await set_up(hass, "scene", scenes)
    toggle = {"action": "homeassistant.toggle"}
    risky = {
        "greeting": {"scene": "scene.welcome"},
        "anything": toggle | {"target": {"entity_id": "{{ 'switch.boiler' }}"}},
        "reboot": {"action": "homeassistant.restart"},
        "annexe": UNLOCK | {"target": {"entity_id": "lock.not_yet_loaded"}},
    }
    harmless = {
        "twilight": {"scene": "scene.dusk"},
        "retired": [UNLOCK | {"enabled": False}, {"delay": 0}],
        "memo": {"action": "persistent_notification.create", "data": {"message": "Hi"}},
    }
    assert await async_setup_component(hass, "persistent_notification", {})
    await scripts(hass, **risky, **harmless)
    calls = async_capture_events(hass, "call_service")

    for name in risky:
        assert REFUSED in await tars.type(f"Run the {name} script"), name
    assert not calls
    for name in harmless:
        assert await tars.type(f"Run the {name} script") == f"I started {name}."
    await hass.async_block_till_done()
    assert tars.state("lock.front_door") == "locked"


async def test_a_gates_relay_is_refused_even_when_it_is_shown_as_a_light(tars, hass):
    for source, name, shown_as in (
        ("switch.a", "Gate relay", "Drive"),
        ("switch.b", "Socket", "Lantern"),
    ):
        await devices.add(hass, source, name)
        options = {"entity_id": source, "target_domain": "light", "invert": False}
        entry = MockConfigEntry(domain="switch_as_x", options=options, minor_version=3)
        entry.add_to_hass(hass)
        await hass.config_entries.async_setup(entry.entry_id)
        await hass.async_block_till_done()
        registry = er.async_get(hass)
        (light,) = er.async_entries_for_config_entry(registry, entry.entry_id)
        registry.async_update_entity(
            light.entity_id, name=shown_as, new_entity_id=f"light.{shown_as.lower()}"
        )
        await hass.async_block_till_done()

    assert await tars.type("Turn on the drive") == f"{REFUSED} Drive."
    await tars.type("Turn on the lantern")
    assert (tars.state("switch.a"), tars.state("switch.b")) == ("off", "on")


async def test_anyone_may_stop_a_moving_gate_but_not_work_one_that_cannot_report(
    tars, hass
):
    await devices.add(
        hass, "cover.a", "Barrier", device_class="gate", assumed_state=True
    )
    gate = await devices.add(hass, "cover.b", "Side gate", device_class="gate")
    calls = async_capture_events(hass, "call_service")

    for sentence in ("Close the barrier", "Stop the barrier"):
        assert REFUSED in await tars.type(sentence)
    gate.become(is_closing=True)
    await tars.type("Stop the side gate")
    assert [call.data["service"] for call in calls] == ["stop_cover"]


async def test_a_guest_may_arm_an_alarm_but_not_weaken_or_silence_it(tars, hass):
    alarm = await devices.add(
        hass, "alarm_control_panel.a", "Burglar alarm", alarm_state="armed_home"
    )
    await tars.type("Arm the burglar alarm")
    assert REFUSED in await tars.type("Undo that")
    assert tars.state(alarm.entity_id) == "armed_away"

    alarm.become(alarm_state="triggered")
    assert REFUSED in await tars.type("Arm the burglar alarm")
    assert tars.state(alarm.entity_id) == "triggered"


async def test_what_takes_a_code_is_said_to_need_one(tars, hass):
    coded = {"code_format": "number", "code_arm_required": True}
    alarm = await devices.add(hass, "alarm_control_panel.a", "Burglar alarm", **coded)
    await devices.add(hass, "lock.a", "Safe", is_locked=False, code_format=r"^\d{4}$")
    needs = "needs a code, and I never take one."

    assert await tars.type("Arm the burglar alarm") == f"Burglar alarm {needs}"
    alarm.become(alarm_state="armed_away")
    assert await tars.type("Disarm the burglar alarm") == f"Burglar alarm {needs}"
    assert await tars.type("Lock the safe") == f"Safe {needs}"

    er.async_get(hass).async_update_entity_options(
        "lock.a", "lock", {"default_code": "1234"}
    )
    await hass.async_block_till_done()
    assert await tars.type("Lock the safe") == "Locked."


async def test_a_group_of_locks_needs_trust_in_each_and_a_latch_is_drawn(
    tars, people, hass
):
    latch = {"supported_features": LockEntityFeature.OPEN}
    await devices.add(hass, "lock.a", "Wicket", **latch)
    await devices.add(hass, "lock.b", "Postern")
    group = {"platform": "group", "name": "Yard", "entities": ["lock.a", "lock.b"]}
    assert await async_setup_component(hass, "group", {})
    await hass.data["entity_components"]["lock"].async_setup_platform("group", group)
    await hass.async_block_till_done()
    async_expose_entity(hass, "conversation", "lock.yard", True)
    ada = people["Ada"]
    phone = await Phone(hass, "pixel").register(ada)
    phone.taps = "Confirm"
    trust = {"person": "person.ada", "phone": phone.device_id}
    await tars.act("grant_trust", entity_id="lock.a", **trust)

    assert REFUSED in await tars.type("Unlock the yard", user=ada)
    await tars.type("Open the wicket", user=ada)
    assert (tars.state("lock.a"), tars.state("lock.b")) == ("open", "locked")

    await tars.act("grant_trust", entity_id="lock.b", **trust)
    await tars.type("Unlock the yard", user=ada)
    assert tars.state("lock.b") == "unlocked"
