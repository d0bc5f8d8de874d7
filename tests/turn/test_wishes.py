"""Remarks that nudge the room, with no wake word."""

import asyncio

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.tars.brain import nudging
from tests.clock import until
from tests.household import SATELLITE
from tests.standins.cloud import KEYED
from tests.standins.models import Call
from tests.standins.room import sound

HEATING, COLD = "climate.thermostat", "Isn't it cold today?"
SETTINGS = {"wishes": [HEATING], "coldest": 18, "warmest": 21.5}


def nudge(entity_id=HEATING, direction="up", **more):
    return Call("nudge", {"entity_id": entity_id, "direction": direction, **more})


@pytest.fixture
async def tars(home, room, cloud):
    await home.call("climate.set_temperature", HEATING, temperature=20)
    await home.start(
        *KEYED,
        "local",
        room=room,
        settings_of_room=SETTINGS,
        stt_entity=home.ears_at_home(),
    )
    cloud.local.answers(nudge())
    await asyncio.sleep(2)
    return home


def setting(home):
    return home.hass.states.get(HEATING).attributes["temperature"]


async def test_a_remark_nudges_silently_at_home_and_can_be_asked_about_and_undone(
    tars, room, cloud
):
    connections = cloud.connections - cloud.local.connections
    await room.say(COLD, 6)

    assert (setting(tars), room.played, tars.state(SATELLITE)) == (21, [], "idle")
    assert cloud.connections - cloud.local.connections == connections
    assert [(t.channel, t.heard) for t in await tars.turns()] == [("wish", COLD)]

    assert "21 degrees" in await tars.ask("What did you just do?")
    await tars.follow_up("Set a timer for ten minutes.")
    assert "Thermostat" not in await tars.follow_up("Undo that.")
    await tars.follow_up("Undo that.")
    assert setting(tars) == 20
    await tars.idle()
    await room.say(2, COLD, 6)
    assert setting(tars) == 20


async def test_the_bounds_hold_whatever_the_model_asks(tars, room, cloud, monkeypatch):
    monkeypatch.setattr(nudging, "REST_S", 0)
    cloud.local.answers(
        nudge("switch.boiler", "down"),
        nudge("climate.bedroom_ac"),
        Call(
            "control",
            {"action": "set_temperature", "entity_ids": [HEATING], "level": 30},
        ),
        [nudge(), nudge()],
        nudge(direction="up by 10"),
        "I've turned it up.",
        nudge(amount=10),
    )
    seen = []
    for _ in range(9):
        await room.say(COLD, 4)
        seen.append(setting(tars))

    assert seen == [20] * 6 + [21, 21.5, 21.5]
    assert (tars.state("switch.boiler"), room.played) == ("on", [])
    assert len(await tars.turns()) == 2


async def test_other_talk_reaches_no_model_and_is_not_kept(tars, room, cloud):
    await room.say("Turn off the boiler.", 3, "My test came back positive.", 3)

    assert tars.ears.recordings
    assert (cloud.local.requests, await tars.turns(), tars.state("switch.boiler")) == (
        [],
        [],
        "on",
    )


async def test_mute_stops_it_and_reminders_and_keywords_still_work(wall, tars, room):
    await tars.act("add_reminder", text="tea", when="in 5 seconds")
    await until(lambda: "tea" in room.heard() and tars.state(SATELLITE) == "idle", 30)
    await room.say(3, sound("got_it"), 3)
    assert await tars.items("acknowledged")

    await tars.call("switch.turn_on", "switch.kitchen_mute")
    await room.say(1, COLD, 4)
    assert setting(tars) == 20


@pytest.mark.parametrize("away", ["ears", "model"])
async def test_it_does_not_listen_unless_both_services_are_at_home(
    home, hass, room, away
):
    options = {
        "stt_entity": home.ears_at_home(
            "cloud_push" if away == "ears" else "local_push"
        )
    }
    if away == "model":
        options["local_url"] = "https://models.example.com/v1"
    await home.start("local", room=room, settings_of_room=SETTINGS, **options)
    await room.say(2, COLD, 4)

    assert not home.ears.recordings
    assert ir.async_get(hass).async_get_issue("tars", "wishes_off_Kitchen")
