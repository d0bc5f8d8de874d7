"""Items on the real satellite: its keywords, its floor and its microphone."""

import asyncio

import pytest
import pytest_socket

from tars_satellite import saying
from tars_satellite.errors import SatelliteError
from tars_satellite.protocol import Say
from tests.clock import until
from tests.household import SATELLITE
from tests.standins.room import Room, sound
from tests.standins.throats import Throats


@pytest.fixture
async def room(wall, cloud, tmp_path):
    async with Room(
        tmp_path / "satellite", cloud.talk, cloud.voicebook, embedder=Throats()
    ) as room:
        yield room


async def ringing(spoken, kind):
    await spoken.act("add_reminder", kind=kind, delay=1, entity_id=SATELLITE)
    await until(lambda: kind in spoken.room.heard())
    await spoken.idle()


async def test_a_timer_rings_with_the_microphone_shut_and_stop_ends_it(spoken, cloud):
    assert (
        await spoken.ask("Set a timer for three seconds.") == "Timer set for 3 seconds."
    )
    assert spoken.state("timer_list.kitchen_timers") == "1"
    assert cloud.cartesia.texts == ["Timer set for 3 seconds."]
    assert 0.6 <= spoken.wait_s < 0.7
    await until(lambda: "The 3 second timer is up." in spoken.room.heard())
    await spoken.idle()
    streams = len(cloud.deepgram.streams)
    await spoken.room.say(sound("talk"))
    await until(lambda: spoken.state(SATELLITE) == "responding")
    await spoken.idle()

    said = await spoken.room.say(0.5, sound("stop"))
    await spoken.room.say(6)

    assert spoken.room.played[-1].at < said
    assert len(cloud.deepgram.streams) == streams
    assert (await spoken.items("acknowledged"))[0]["acknowledged"]["how"] == "keyword"


async def test_a_question_during_a_ring_is_answered_and_the_ring_goes_on(spoken):
    await ringing(spoken, "timer")
    assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."
    await until(lambda: spoken.state(SATELLITE) == "responding")
    assert await spoken.ask("Dop.") == "Stopped."


@pytest.mark.parametrize("with_wake_word", [False, True])
async def test_an_alarm_has_its_own_volume_and_can_be_snoozed(spoken, with_wake_word):
    await spoken.call("number.set_value", "number.kitchen_volume", value=40)
    await spoken.act("add_reminder", kind="alarm", delay=1)
    await until(lambda: spoken.room.played)
    assert spoken.room.playback.volume == 80
    await spoken.idle()

    await (
        spoken.room.ask("Snooze.")
        if with_wake_word
        else spoken.room.say(0.5, sound("snooze"))
    )
    await until(lambda: "Snoozed until 2:30 PM." in spoken.room.heard())
    assert spoken.room.playback.volume == 40
    assert (await spoken.items("scheduled"))[0]["due"].startswith("2027-03-09T14:30")


async def test_a_reminder_waits_for_a_reply_to_end_and_got_it_needs_no_wake_word(
    spoken, cloud
):
    cloud.groq.answers("It is a long story. It goes on. And it ends.")
    await spoken.act("announce", message="Hello", chime=False)
    await spoken.act("add_reminder", text="stretch", delay=2)
    await spoken.room.ask("Why is the sky so very blue today?")
    await until(
        lambda: spoken.room.heard().endswith("And it ends. A reminder: stretch.")
    )
    await spoken.idle()

    await spoken.room.say(1, sound("stop"), 1)
    assert await spoken.items("due")
    await spoken.room.say(sound("got_it"))
    await until(lambda: spoken.room.heard().endswith("Noted."))
    assert not await spoken.items()


async def test_a_ring_goes_before_announcements_that_were_waiting(spoken):
    first = asyncio.create_task(
        spoken.act("announce", message="A first and rather long announcement")
    )
    await until(spoken.room.heard)
    second = asyncio.create_task(spoken.act("announce", message="The second"))
    await spoken.act("add_reminder", kind="timer", text="egg", delay=0.5)
    await asyncio.gather(first, second)
    assert spoken.room.heard().endswith("announcement The egg timer is up. The second")


async def test_what_falls_due_on_a_muted_satellite_is_said_once_it_is_unmuted(spoken):
    await spoken.call("switch.turn_on", "switch.kitchen_mute")
    await spoken.act("add_reminder", text="stretch", delay=1, entity_id=SATELLITE)
    await asyncio.sleep(3)
    assert not spoken.room.played
    await spoken.call("switch.turn_off", "switch.kitchen_mute")
    await until(lambda: "stretch" in spoken.room.heard(), 5)


async def test_a_bell_needs_no_voice_but_a_reminder_is_not_said_without_one(room, home):
    await home.start(room=room)
    await home.act("add_reminder", text="stretch", delay=1)
    await asyncio.sleep(3)
    assert not room.played
    await home.act("add_reminder", kind="timer", delay=1)
    await asyncio.sleep(4)
    assert room.played
    assert [item["times_said"] for item in await home.items("due")] == [0, 1]


async def test_a_held_message_is_said_when_its_person_is_next_heard(people, spoken):
    throats = spoken.room.voiceprints._embedder  # noqa: SLF001
    throats.speaker = "ada"
    await spoken.ask("Is the kitchen light on?")
    await spoken.hass.async_block_till_done()
    (voice,) = (await spoken.act("list_voices"))["voices"]
    await spoken.act("name_voice", voice=voice["voice"], person="person.ada")
    await spoken.type(
        "Tell Ada when she gets home that I took the car", user=people["Bob"]
    )

    throats.speaker = "stranger"
    await spoken.ask("Is the kitchen light on?")
    await asyncio.sleep(2)
    assert "car" not in spoken.room.heard()
    throats.speaker = "ada"
    await spoken.room.ask("Is the kitchen light on?")
    await until(
        lambda: spoken.room.heard().endswith("Ada, a message from Bob: I took the car.")
    )


async def test_an_announcement_opens_the_microphone_only_if_asked_to(spoken, cloud):
    await spoken.call(
        "notify.send_message", "notify.kitchen_announce", message="Tea is up"
    )
    await spoken.room.say("Lovely.", 1)
    assert not cloud.deepgram.streams

    asking = asyncio.create_task(
        spoken.call("tars.announce", returns=True, message="Milk?", listen=True)
    )
    await until(lambda: spoken.state(SATELLITE) == "listening")
    await spoken.room.say(0.3, "Just a drop.")
    assert (await asking)["reply"] == "Just a drop."


async def test_a_script_on_the_satellites_computer_can_announce(
    spoken, tmp_path_factory
):
    folder = tmp_path_factory.mktemp("say")
    pytest_socket.socket_allow_hosts(["127.0.0.1"], allow_unix_socket=True)
    with pytest.raises(SatelliteError, match="No paired satellite is running"):
        await saying.ask(folder, Say(0, "Hello"))
    serving = asyncio.create_task(
        saying.Mouthpiece(spoken.room.satellite).serve(folder)
    )
    await until((folder / saying.SOCKET_NAME).exists)

    await saying.ask(folder, Say(0, "The **backup** is done"))
    assert spoken.room.heard() == "The backup is done"
    for text, cause in (("", "no words"), ("a" * 1001, "1000 characters")):
        with pytest.raises(SatelliteError, match=cause):
            await saying.ask(folder, Say(0, text))
    await spoken.hass.config_entries.async_unload(spoken.entry.entry_id)
    await until(lambda: not spoken.room.satellite.has_peer)
    with pytest.raises(SatelliteError, match="not connected"):
        await saying.ask(folder, Say(0, "Hello"))
    serving.cancel()
    await asyncio.wait([serving])
