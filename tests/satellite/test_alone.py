"""The satellite without TARS: alone, discovered, and under Home Assistant's own Wyoming."""

import asyncio

from homeassistant.components import assist_pipeline
import ifaddr
import pytest
from zeroconf.asyncio import AsyncZeroconf

from tars_satellite import discovery, protocol
from tars_satellite.settings import Settings
from tests.clock import until
from tests.standins.base import HOST
from tests.standins.room import Room, sound


def without_logs(sent):
    return [message for message in sent if not isinstance(message, protocol.WakeLog)]


def seconds_played(room):
    return sum(len(block.samples) for block in room.played) / room.playback.rate


async def test_woken_with_home_assistant_away_it_says_so(room):
    await room.say(1, sound("wake"), 5)
    assert seconds_played(room) > 1


async def test_a_wake_that_gets_no_answer_is_owned_up_to_and_nothing_is_sent(room):
    sent = []
    room.satellite.attach(sent.append)

    await room.say(1, sound("wake"), 1)
    assert 0 < seconds_played(room) < 0.2
    await room.say(sound("egg"), 4)

    assert seconds_played(room) > 1
    assert [type(one) for one in without_logs(sent)] == [protocol.Detection]


async def test_a_wake_that_another_satellite_took_ends_quietly(room):
    room.satellite.attach(lambda _: None)
    await room.say(1, sound("wake"), 0.5)
    room.satellite.obey(
        protocol.Refusal("Duplicate wake-up", "duplicate_wake_up_detected")
    )
    await room.say(4)
    assert seconds_played(room) < 0.2


async def test_talk_without_the_wake_word_opens_nothing(room):
    sent = []
    room.satellite.attach(sent.append)
    await room.say(1, sound("talk"), sound("egg"), 1)
    assert (without_logs(sent), room.played) == ([], [])


@pytest.mark.parametrize(("plain", "kind"), [(False, "_tars"), (True, "_wyoming")])
async def test_it_can_be_found_by_zeroconf(socket_enabled, monkeypatch, plain, kind):
    loopback = ifaddr.Adapter("lo", "lo", [ifaddr.IP(HOST, 8, "lo")], 1)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [loopback])
    settings = Settings(name="Küche", host=HOST, port=10_811)
    kind += "._tcp.local."
    async with AsyncZeroconf(interfaces=[HOST]) as zeroconf:
        advertising = asyncio.create_task(
            discovery.advertise(settings, "ab12", plain=plain)
        )
        found = await zeroconf.async_get_service_info(kind, f"tars-ab12.{kind}", 10_000)
        advertising.cancel()
        await asyncio.wait([advertising])

    assert (found.parsed_addresses(), found.port) == ([HOST], 10_811)
    assert found.decoded_properties == {"id": "ab12", "name": "Küche"}


@pytest.fixture
async def plain_room(cloud, tmp_path):
    async with Room(tmp_path, cloud.talk, cloud.voicebook, plain=True) as room:
        yield room


async def test_plain_mode_works_with_home_assistants_own_wyoming(
    plain_room, home, hass
):
    await home.start("deepgram", "cartesia")
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    store.async_set_preferred_item(home.pipeline_id)
    await hass.config_entries.flow.async_init(
        "wyoming",
        context={"source": "user"},
        data={"host": HOST, "port": plain_room.port},
    )
    await plain_room.say(2)

    for state in ("on", "off"):
        plain_room.played.clear()
        await plain_room.ask(("Is the boiler on?", sound("time")))
        await until(plain_room.heard)
        await home.idle()
        assert f"Boiler is {state}." in plain_room.heard()
        await home.call("switch.turn_off", "switch.boiler")
        # Its guard against two satellites waking at once runs on the real clock.
        hass.data[assist_pipeline.const.DATA_LAST_WAKE_UP].clear()
