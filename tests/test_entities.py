"""TARS's entities, as the rest of Home Assistant uses them."""

import asyncio
from pathlib import Path

from homeassistant.components import conversation, media_source, tts
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
import pytest
import pytest_socket

from tars_satellite import saying
from tars_satellite.protocol import Say
from tests.clock import TUESDAY_AFTERNOON, until
from tests.household import SATELLITE
from tests.standins import devices
from tests.standins.base import Fault
from tests.standins.speakers import StockSatellite

TIMERS = "timer_list.kitchen_timers"


async def test_the_households_entities_keep_their_ids_and_share_one_device(home, hass):
    await home.start()
    await home.reload()

    (device,) = dr.async_entries_for_config_entry(
        dr.async_get(hass), home.entry.entry_id
    )
    own = er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id)
    assert (device.name, device.entry_type) == ("TARS", dr.DeviceEntryType.SERVICE)
    assert {entity.entity_id: entity.device_id for entity in own} == dict.fromkeys(
        (
            *("calendar.tars", "conversation.tars", "notify.tars", "stt.tars"),
            *("sensor.tars_next_due", "sensor.tars_time_to_first_sound"),
            *("timer_list.tars", "tts.tars"),
        ),
        device.id,
    )
    agent = conversation.async_get_agent(hass, "conversation.tars")
    assert agent.supported_languages == ["en"]


async def test_a_typed_request_that_is_abandoned_is_journalled_as_interrupted(
    home, cloud
):
    await home.start("groq")
    cloud.groq.fault = Fault.SILENT
    asking = asyncio.create_task(home.type("Why is the sky blue?"))
    await asyncio.sleep(0.5)
    asking.cancel()
    await asyncio.wait([asking])

    (turn,) = await home.turns()
    assert (turn.heard, turn.ending) == ("Why is the sky blue?", "interrupted")


async def test_a_notice_on_a_media_player_leaves_no_file_in_the_tts_cache(
    home, hass, hass_client_no_auth
):
    await home.start("cartesia")
    player = await devices.add(hass, "media_player.hifi", "Hi-fi")
    web, played = await hass_client_no_auth(), []
    cache = Path(hass.data[tts.DATA_TTS_MANAGER].cache_dir)

    async def play_media(media_type, media_id, **_):
        found = await media_source.async_resolve_media(hass, media_id, player.entity_id)
        played.append((await web.get(found.url)).status)

    player.async_play_media = play_media
    await home.call("tars.announce", player.entity_id, message="Pills", chime=False)
    await hass.async_block_till_done()
    assert (played, list(cache.iterdir())) == ([200], [])

    # The folder is the right one: Home Assistant's own action does leave a file.
    await home.call(
        "tts.speak", "tts.tars", message="Tea", media_player_entity_id=player.entity_id
    )
    await until(lambda: list(cache.iterdir()))


async def test_another_satellite_gets_a_notice_as_sound_that_is_not_to_be_kept(
    home, hass
):
    await home.start("cartesia")
    hall = await StockSatellite("Hall").add(hass)

    await home.call("tars.announce", hall.entity_id, message="Pills")

    assert hall.said == ["Pills"]
    assert "cache=false" in hall.media_ids[0]


async def test_a_rooms_timer_list_has_that_rooms_timers_and_no_others(room, home):
    await home.start(room=room)
    await home.call("timer_list.create_timer", TIMERS, name="Eggs", duration=600)
    (eggs,) = await home.items()
    assert eggs["speakers"] == [SATELLITE]
    assert (home.state(TIMERS), home.state("timer_list.tars")) == ("1", "0")

    with pytest.raises(ServiceValidationError, match="Unable to find timer"):
        await home.call(
            "timer_list.cancel_timer", "timer_list.tars", timer_id=eggs["id"]
        )
    for action, status in (
        ("pause_timer", "paused"),
        ("pause_timer", "paused"),
        ("cancel_timer", "cancelled"),
        ("unpause_timer", "cancelled"),
    ):
        await home.call(f"timer_list.{action}", TIMERS, timer_id=eggs["id"])
        assert [item["id"] for item in await home.items(status)] == [eggs["id"]]


async def test_home_assistants_own_dialog_shows_and_sets_the_wake_word(
    room, home, hass, hass_ws_client
):
    await home.start(room=room)
    socket = await hass_ws_client(hass)

    async def ask(name, **fields):
        await socket.send_json_auto_id(
            {"type": f"assist_satellite/{name}", "entity_id": SATELLITE, **fields}
        )
        return (await socket.receive_json())["result"]

    shown = await ask("get_configuration")
    assert shown["active_wake_words"] == ["hey_tars"]
    assert shown["timer_list_entity_id"] == TIMERS
    other, *_ = {one["id"] for one in shown["available_wake_words"]} - {"hey_tars"}

    await ask("set_wake_words", wake_word_ids=[other])
    await until(lambda: room.ears.describe().name == other)
    await asyncio.sleep(1)
    assert (await ask("get_configuration"))["active_wake_words"] == [other]


async def test_a_script_is_told_why_its_announcement_is_held(
    wall, room, home, tmp_path_factory
):
    await home.start("cartesia", room=room, quiet_from="22:00", quiet_until="07:00")
    folder = tmp_path_factory.mktemp("say")
    pytest_socket.socket_allow_hosts(["127.0.0.1"], allow_unix_socket=True)
    serving = asyncio.create_task(saying.Mouthpiece(room.satellite).serve(folder))
    await until((folder / saying.SOCKET_NAME).exists)

    await home.call("number.set_value", "number.kitchen_volume", value=0)
    by_day = await saying.ask(folder, Say(0, "The backup is done"))
    wall.set(TUESDAY_AFTERNOON.replace(hour=23))
    by_night = await saying.ask(folder, Say(0, "The backup is done"))
    serving.cancel()
    await asyncio.wait([serving])

    assert by_day.held == "it cannot be said here now"
    assert by_night.held == "it is quiet hours"
