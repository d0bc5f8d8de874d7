"""Several rooms, music, a better speaker, the night, and open conversation."""

import asyncio
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
import pytest
from yarl import URL

from custom_components.tars.providers.wav import from_wav
from custom_components.tars.turn import room as room_module
from tests.clock import TUESDAY_AFTERNOON, until
from tests.household import SATELLITE
from tests.standins import devices
from tests.standins.base import Fault, now
from tests.standins.room import Room, sound, speech_for

EGG, REPLY = "How long do I boil an egg?", "Seven minutes. Then cold water."
SERVICES = ("deepgram", "groq", "cartesia")


@pytest.fixture
async def hall(cloud, tmp_path):
    async with Room(
        tmp_path / "hall", cloud.talk, cloud.voicebook, name="Hall"
    ) as hall:
        yield hall


@pytest.fixture
async def both(room, hall, home):
    await home.start(*SERVICES, room=room, others=[hall])
    await until(lambda: home.state("assist_satellite.hall") == "idle")
    await asyncio.sleep(1)
    return home


@pytest.mark.parametrize("hall_is_later_by_s", [-0.2, 0.2])
async def test_the_room_that_heard_best_answers_whichever_is_first(
    both, room, hall, hall_is_later_by_s
):
    wake = sound("wake")
    hall.overhear(wake // 3, 0.2 + hall_is_later_by_s)
    hall.overhear(speech_for(EGG) // 3, 0.35 + len(wake) / 16_000)
    with patch.object(hall.satellite, "report", wraps=hall.satellite.report) as reports:
        await room.say(0.2, wake, 0.15, EGG)
        await asyncio.sleep(8)

    assert "Detection" in str(reports.call_args_list)
    assert (room.heard(), hall.heard()) == (REPLY, "")
    assert not hall.satellite.is_awake
    assert [turn.room for turn in await both.turns()] == ["Kitchen"]


@pytest.mark.parametrize(
    ("hall_hears", "replies"), [(1 / 3, (REPLY, "")), (1.5, ("", REPLY)), (0, ("", ""))]
)
async def test_a_close_call_counts_only_once_a_room_that_heard_worse_wakes(
    both, room, hall, monkeypatch, hall_hears, replies
):
    monkeypatch.setattr(room.ears.wake_word, "_threshold", 1.0)
    wake = sound("wake")
    hall.overhear(wake * hall_hears, 0.2)
    hall.overhear(speech_for(EGG) * hall_hears, 0.35 + len(wake) / 16_000)
    await room.say(0.2, wake, 0.15, EGG, 4.5)

    assert (room.heard(), hall.heard()) == replies
    assert any(replies) or not (both.cloud.deepgram.streams or room.played)


async def test_two_rooms_talk_at_once(both, room, hall):
    await hall.say(sound("wake"), 0.5)
    await room.say(sound("wake"), 0.15)
    hall.overhear(speech_for(EGG))
    await room.say(EGG, 6)

    assert room.heard() == hall.heard() == REPLY


async def test_a_room_outbid_before_it_began_to_listen_is_not_left_waiting(
    both, hall, monkeypatch, caplog
):
    wake = room_module.Room.wake

    def wake_and_be_outbid(self):
        wake(self)
        self.give_way()

    monkeypatch.setattr(room_module.Room, "wake", wake_and_be_outbid)
    await hall.say(sound("wake"), 6)

    assert "Heard 'hey TARS'" in caplog.text
    assert "not answering" not in caplog.text


async def test_an_announcement_that_another_rooms_wake_cut_is_said_again(
    both, room, hall
):
    text = "The washing is done and the rain is coming so bring it all in now."
    announcing = asyncio.create_task(
        both.act("announce", message=text, entity_id="assist_satellite.hall")
    )
    await until(lambda: hall.heard())
    hall.overhear(sound("wake") // 3)
    await room.ask("What time is it?")
    await announcing

    with_retelling = sum(len(block.samples) for block in hall.played if block.reading)
    hall.played.clear()
    await both.act("announce", message=text, entity_id="assist_satellite.hall")
    once = sum(len(block.samples) for block in hall.played if block.reading)

    assert with_retelling > 1.1 * once > 0
    assert not await both.items("missed")


async def test_a_follow_up_that_two_rooms_hear_is_carried_out_once(room, hall, home):
    await home.start(
        *SERVICES,
        room=room,
        others=[hall],
        settings_of_room={"open_conversation": True},
    )
    await asyncio.sleep(2)
    for one in (hall, room):
        await one.ask("What time is it?", 4)

    hall.overhear(speech_for(text := "Set a timer for ten minutes.") // 2)
    await room.say(text, 5)

    assert len(await home.items()) == 1
    assert "Timer" in room.heard()


@pytest.fixture
async def radio(home, hass):
    await devices.add(
        hass,
        "media_player.radio",
        "Radio",
        "Kitchen",
        state="playing",
        volume_level=0.6,
    )
    return lambda: hass.states.get("media_player.radio").attributes["volume_level"]


@pytest.mark.parametrize("ending", ["answered", "failed", "unplugged", "reloaded"])
async def test_music_is_ducked_and_always_comes_back(radio, home, room, cloud, ending):
    await home.start(*SERVICES, room=room)
    cloud.groq.fault = Fault.REFUSE if ending == "failed" else None
    await room.ask(EGG)
    assert radio() == 0.18

    if ending == "unplugged":
        await room.unplug()
    elif ending == "reloaded":
        await home.reload()
    await asyncio.sleep(20)
    assert radio() == 0.6


@pytest.mark.parametrize(
    ("text", "volume"),
    [("Set the radio volume to 18 percent.", 0.18), ("Turn the radio volume up.", 0.7)],
)
async def test_a_volume_that_is_set_while_ducked_stays(radio, home, room, text, volume):
    await home.start(*SERVICES, room=room)
    await home.ask(text)
    await asyncio.sleep(20)

    assert radio() == pytest.approx(volume)


async def test_a_player_that_was_away_gets_its_volume_back_on_its_return(
    radio, home, hass, room
):
    await home.start(*SERVICES, room=room)
    await room.ask(EGG)
    player = hass.data["media_player"].get_entity("media_player.radio")
    player.become(available=False)
    await asyncio.sleep(15)
    player.become(available=True)
    await asyncio.sleep(1)

    assert radio() == 0.6


async def test_a_volume_turned_by_hand_while_ducked_stays(radio, home, room):
    await home.start(*SERVICES, room=room)
    await room.ask(EGG)
    await home.call("media_player.volume_set", "media_player.radio", volume_level=0.4)
    await asyncio.sleep(20)

    assert radio() == 0.4


@pytest.mark.parametrize("fault", [None, "error", "silent"])
async def test_replies_go_to_the_better_speaker_or_else_the_satellite(
    home, hass, room, hass_client_no_auth, fault
):
    hifi = await devices.add(
        hass, "media_player.hifi", "Hi-fi", "Kitchen", volume_level=0.5
    )
    await home.start(*SERVICES, room=room, settings_of_room={"speaker": hifi.entity_id})
    web, paths, played = await hass_client_no_auth(), [], []

    async def play_media(media_type, media_id, **_):
        if fault == "error":
            raise HomeAssistantError
        paths.append(URL(media_id).path)
        if not fault:
            played.append(from_wav(await (await web.get(paths[0])).read()))

    hifi.async_play_media = play_media
    assert await home.ask(EGG) == (REPLY if fault else "")
    await home.idle()

    assert (await home.turns())[0].said == REPLY
    assert len(played) == (not fault)
    assert [(await web.get(path)).status for path in paths] == [404] * len(paths)


async def test_the_night_lowers_the_voice_and_not_the_alarm(wall, home, room):
    await home.start(
        *SERVICES, room=room, quiet_from="14:30:00", quiet_until="15:00:00"
    )
    await home.call("number.set_value", "number.kitchen_night_volume", value=25)
    await home.ask("What time is it?")
    assert room.playback.volume == 80

    wall.set(TUESDAY_AFTERNOON.replace(minute=40, second=40))
    await home.ask("Set an alarm for 2:41 pm.")
    assert room.playback.volume == 25
    await until(lambda: room.playback.volume == 80, 60)
    await until(lambda: room.playback.volume == 25, 20)


@pytest.fixture
async def open_room(home, room):
    await home.start(*SERVICES, room=room, settings_of_room={"open_conversation": True})
    await home.ask(EGG)
    return home


async def test_an_open_conversation_waits_a_minute_after_each_reply(open_room, room):
    await room.say(30, "She said no.", 20)
    assert "It" in await open_room.follow_up("What time is it?")

    began = now()
    await until(lambda: open_room.state(SATELLITE) == "idle", 100)
    assert 58 < now() - began < 62


async def test_a_question_left_open_does_not_hold_up_a_timer(wall, open_room, cloud):
    await open_room.follow_up("Set a timer for 15 seconds.")
    cloud.groq.answers("Anything else?")
    await open_room.follow_up("And for a runny one?")

    await until(lambda: "timer is up" in open_room.room.heard(), 16)


async def test_three_ignored_sentences_end_it(open_room, room):
    for _ in range(3):
        assert open_room.state(SATELLITE) == "listening"
        await room.say(0.5, "She said no.", 2)

    assert open_room.state(SATELLITE) == "idle"
    assert len(await open_room.turns()) == 1
