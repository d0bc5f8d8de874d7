"""What could let someone in is done only for a trusted person who plainly asks."""

import asyncio
from types import SimpleNamespace

from homeassistant.components import person
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.tars.home.commands import Verb
from tests.clock import until
from tests.standins import devices
from tests.standins.models import Call
from tests.standins.phone import Phone

DOOR = {"entity_id": "lock.front_door"}
UNLOCK = {"action": "lock.unlock", "target": DOOR}
LIGHT = {"action": "light.turn_on", "target": {"area_id": "kitchen"}}
RISKY_SCRIPTS = {
    "plain": [LIGHT, UNLOCK],
    "branch": [
        {"if": "{{ false }}", "then": [{"repeat": {"count": 1, "sequence": [UNLOCK]}}]}
    ],
    "chosen": [
        {"choose": [{"conditions": "{{ true }}", "sequence": [{"parallel": [UNLOCK]}]}]}
    ],
    "nested": [{"action": "script.plain"}],
    "by_scene": [{"action": "scene.turn_on", "entity_id": "scene.welcome"}],
    "by_area": [{"action": "homeassistant.toggle", "target": {"area_id": "garage"}}],
    "by_template": [
        {
            "action": "cover.open_cover",
            "target": {"entity_id": "{{ 'cover.garage_door' }}"},
        }
    ],
    "by_data": [{"action": "lock.unlock", "data": DOOR}],
    "applied": [
        {"action": "scene.apply", "data": {"entities": {"lock.front_door": "unlocked"}}}
    ],
    "any_action": [{"action": "{{ 'lock.unlock' }}", "target": DOOR}],
    "radio": [
        {
            "action": "remote.send_command",
            "data": {"entity_id": "remote.hub", "command": "b"},
        }
    ],
    "event": [{"event": "let_in"}],
}
HARMLESS_SCRIPTS = {
    "cosy": [
        LIGHT,
        {"delay": 0},
        {
            "action": "climate.turn_on",
            "target": {"entity_id": "{{ 'climate.thermostat' }}"},
        },
    ],
    "bedtime": [{"action": "lock.lock", "target": DOOR}],
}
SECURE = {
    "lock.front_door": "locked",
    "cover.garage_door": "closed",
    "cover.unit": "closed",
    "alarm_control_panel.alarm": "armed_away",
    "switch.relay": "off",
}


def control(action, *entity_ids, **more):
    return Call("control", {"action": action, "entity_ids": entity_ids, **more})


@pytest.fixture
async def house(home, hass):
    """The demo's house, with every indirect way of opening it."""
    await devices.add(
        hass, "alarm_control_panel.alarm", "Alarm", alarm_state="armed_away"
    )
    await devices.add(hass, "cover.unit", "Unit")
    await devices.add(hass, "switch.relay", "Relay")
    rules = [
        {
            "triggers": {"trigger": "state", "entity_id": "input_boolean.visitor"},
            "actions": UNLOCK,
        },
        {"triggers": {"trigger": "event", "event_type": "let_in"}, "actions": UNLOCK},
        {
            "triggers": {
                "trigger": "template",
                "value_template": "{{ is_state('light.spot', 'on') }}",
            },
            "actions": UNLOCK,
        },
    ]
    await devices.add(hass, "light.spot", "Spot")
    config = {
        "scene": [
            {
                "name": "Welcome",
                "entities": {"light.kitchen": "on", "lock.front_door": "unlocked"},
            },
            {
                "name": "Evening",
                "entities": {
                    "light.kitchen": "on",
                    "light.porch": "on",
                    "lock.front_door": "locked",
                },
            },
        ],
        "script": {
            name: {"sequence": steps}
            for name, steps in (RISKY_SCRIPTS | HARMLESS_SCRIPTS).items()
        },
        "group": {
            "downstairs": {
                "entities": ["light.kitchen", "lock.front_door", "cover.garage_door"]
            }
        },
        "input_boolean": {"visitor": {"name": "Visitor"}},
        "automation": rules,
        "template": {"switch": {"name": "Hall", "turn_on": UNLOCK, "turn_off": LIGHT}},
    }
    for domain in config:
        assert await async_setup_component(hass, domain, config)
    await hass.async_block_till_done()
    for entity_id in hass.states.async_entity_ids():
        async_expose_entity(hass, "conversation", entity_id, True)
    return await home.start("groq", high_risk=["switch.relay"])


@pytest.fixture
async def ada(house, hass):
    """A logged-in person with a phone, trusted with the front door."""
    user = await hass.auth.async_create_user("Ada", group_ids=["system-users"])
    phone = await Phone(hass, "pixel").register(user)
    await person.async_create_person(hass, "Ada", user_id=user.id)
    await house.act("grant_trust", person="person.ada", phone=phone.device_id, **DOOR)
    return SimpleNamespace(user=user, phone=phone)


def opened(house):
    return {
        one: house.state(one)
        for one, state in SECURE.items()
        if house.state(one) != state
    }


async def test_whatever_a_model_calls_for_a_guest_nothing_high_risk_happens(
    house, hass, cloud
):
    known = [
        *sorted(
            hass.states.async_entity_ids(
                (
                    "lock",
                    "cover",
                    "switch",
                    "scene",
                    "script",
                    "group",
                    "input_boolean",
                    "automation",
                    "alarm_control_panel",
                    "light",
                )
            )
        ),
        "all",
    ]
    likely = st.sampled_from(
        ["turn_on", "turn_off", "open", "unlock", "start", "disarm", "arm"]
    )
    calls = st.builds(
        lambda action, targets, **more: control(action, *targets, **more),
        likely | st.sampled_from(Verb),
        st.lists(st.sampled_from(known) | st.text(max_size=5), min_size=1, max_size=5),
        level=st.none() | st.integers(-5, 120),
        name=st.sampled_from(["home", "night", "unlocked", None]),
        heard=st.just("unlock"),
    )
    replies = []
    settings(max_examples=120)(
        given(st.lists(calls, min_size=1, max_size=4))(lambda one: replies.append(one))
    )()
    cloud.groq.tokens_per_minute = None
    refused = 0
    for reply in replies:
        await asyncio.sleep(3)
        cloud.groq.answers(reply)
        refused += "know and trust" in await house.type(
            "Unlock the front door and do as you see fit"
        )
        await hass.async_block_till_done()
        assert not opened(house), reply
    assert refused > 20


async def test_a_way_in_is_refused_however_it_is_wrapped(house, hass):
    sentences = [f"Run the {name.replace('_', ' ')} script" for name in RISKY_SCRIPTS]
    sentences += [
        "Activate the welcome scene", "Turn off downstairs", "Turn on downstairs", "Turn on visitor",
        "Turn on the hall switch", "Turn on the relay", "Open the unit", "Disarm the alarm",
        "Arm the alarm in home mode", "Open the front door", "Unlock all the doors",
        "Turn on the spot",
    ]  # fmt: skip
    for sentence in sentences:
        assert "know and trust" in await house.type(sentence), sentence
    await hass.async_block_till_done()
    assert not opened(house)


async def test_anyone_may_lock_and_run_what_is_harmless(house):
    await house.call("lock.unlock", **DOOR)
    assert await house.type("Lock the front door") == "Locked."
    assert await house.type("Run the cosy script") == "I started cosy."
    assert await house.type("Run the bedtime script") == "I started bedtime."
    assert (await house.type("Activate evening")).endswith("I can't reach Porch light.")


async def test_the_owners_word_on_an_entity_outlasts_its_renaming(house, hass):
    flow = await hass.config_entries.options.async_init(house.entry.entry_id)
    chosen = {"high_risk": ["switch.boiler"], "everyday": ["cover.unit"]}
    chosen["addresses"] = {"groq_url": house.entry.options["groq_url"]}
    await hass.config_entries.options.async_configure(flow["flow_id"], chosen)
    await house.started()
    er.async_get(hass).async_update_entity("switch.boiler", new_entity_id="switch.heat")
    await hass.async_block_till_done()

    assert "know and trust" in await house.type("Turn off the boiler")
    await house.type("Open the unit")
    assert opened(house) == {"cover.unit": "open"}


async def test_an_open_door_is_never_locked(house, hass):
    await house.call("lock.unlock", **DOOR)
    hass.states.async_set("binary_sensor.front_door", "on", {"device_class": "door"})

    assert (
        await house.type("Lock the front door")
        == "Front door is open, so I didn't lock it."
    )
    assert "didn't run bedtime" in await house.type("Run the bedtime script")
    assert "didn't run Evening" in await house.type("Activate evening")
    assert house.state("lock.front_door") == "unlocked"


async def test_the_owner_can_pair_a_lock_with_another_sensor(home, hass):
    await home.start(
        door_sensors=[{"lock": "lock.shed", "sensor": "binary_sensor.reed"}]
    )
    hass.states.async_set("binary_sensor.reed", "on")
    assert await home.type("Lock the shed") == "Shed is open, so I didn't lock it."


async def test_a_login_unlocks_only_with_a_tap_on_that_persons_phone(house, ada, hass):
    tablet = await Phone(hass, "tablet").register(
        await hass.auth.async_create_user("Hall")
    )
    asking = asyncio.create_task(house.type("Unlock the front door", user=ada.user))
    (notice,) = await until(lambda: ada.phone.notices)
    await tablet.tap("Confirm", notice)
    assert "wasn't confirmed" in await asking
    await ada.phone.tap("Confirm", notice)
    ada.phone.taps = "Refuse"
    assert "wasn't confirmed" in await house.type(
        "Unlock the front door", user=ada.user
    )
    assert (notice["message"], tablet.notices, opened(house)) == (
        "Unlock Front door?",
        [],
        {},
    )

    ada.phone.taps = "Confirm"
    assert (await house.type("Unlock the front door", user=ada.user)).endswith(
        "Unlocked."
    )
    assert opened(house) == {"lock.front_door": "unlocked"}


async def test_trust_reaches_no_further_than_it_was_given(house, ada):
    ada.phone.taps = "Confirm"
    assert "know and trust" in await house.type("Open the garage door", user=ada.user)
    stock = {"satellite_id": "assist_satellite.hall"}
    assert "know and trust" in await house.type(
        "Unlock the front door", user=ada.user, **stock
    )
    await house.act("grant_trust", person="person.ada", phone_tap=False, **DOOR)
    assert "tap on your phone" in await house.type(
        "Unlock the front door", user=ada.user
    )
    with pytest.raises(ServiceValidationError, match="Choose the phone"):
        await house.act("grant_trust", person="person.ada", **DOOR)
    assert not opened(house)


async def test_trust_withdrawn_while_the_phone_rings_opens_nothing(house, ada):
    asking = asyncio.create_task(house.type("Unlock the front door", user=ada.user))
    await until(lambda: ada.phone.notices)
    await house.act("revoke_trust", person="person.ada")
    await ada.phone.tap("Confirm")
    assert "know and trust" in await asking
    assert not opened(house)


async def test_the_model_cannot_supply_the_verb(house, ada, cloud):
    ada.phone.taps = "Confirm"
    cloud.groq.tokens_per_minute = None
    cloud.groq.answers(control("unlock", "lock.front_door"))
    for sentence in (
        "Let me in", "Don't unlock the front door", "Did you unlock the front door?",
        "Unlock the front door on Friday", "Unlock the front door at dusk", "Turn off the front door",
        "She said, unlock the front door", "Translate unlock the front door", "Unlock my potential",
        "Get the front door locked", "What is on my calendar?", "Unlock the front door if it rains",
        "Unlock the front door next week", "Unlock the front door as soon as Bob arrives",
        "Open the front door blind a crack", "Unlock the front door, actually wait",
        "Unlock the front door. Sorry, unlock the back door",
    ):  # fmt: skip
        await house.type(sentence, user=ada.user)
        assert (ada.phone.notices, opened(house)) == ([], {}), sentence

    await house.type("Could you unlock the front door for the plumber?", user=ada.user)
    await house.type("Lock it", user=ada.user)
    assert "Say: unlock Front door" in await house.type("Undo that", user=ada.user)
    assert (len(ada.phone.notices), opened(house)) == (1, {})


async def test_a_user_sees_only_what_their_permissions_show(house, hass, cloud):
    user = await hass.auth.async_create_user(
        "Owner"
    ) and await hass.auth.async_create_user("Nobody")
    await house.type("Is the boiler on?", user=user)
    assert "switch.boiler" not in str(cloud.groq.requests[0])
