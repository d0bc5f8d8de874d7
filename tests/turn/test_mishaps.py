"""A turn that meets a bug, or a better speaker that is cut short."""

import asyncio

from homeassistant.components.media_player import MediaPlayerEntityFeature
import pytest
from yarl import URL

from custom_components.tars.brain.brain import Brain
from tests.clock import until
from tests.standins import devices


@pytest.mark.logs_an_error
async def test_a_bug_in_a_turn_is_owned_up_to_and_the_next_turn_works(
    room, home, monkeypatch, caplog
):
    def broken(*_):
        raise KeyError("rhubarb")

    await home.start("deepgram", "cartesia", room=room)
    with monkeypatch.context() as patch:
        patch.setattr(Brain, "answer", broken)
        await room.ask("Is the boiler on?")
        await home.idle()

    assert "Something broke on my side" in room.heard()
    assert "KeyError: 'rhubarb'" in caplog.text
    assert await home.ask("Is the boiler on?") == "Yes, Boiler is on."
    assert [turn.failure for turn in await home.turns()] == [
        "turn: KeyError('rhubarb')",
        None,
    ]


async def test_the_wake_word_stops_the_better_speaker_and_a_muted_one_is_not_used(
    room, home, hass, cloud, hass_client_no_auth
):
    can = MediaPlayerEntityFeature
    hifi = await devices.add(
        hass, "media_player.hifi", "Hi-fi", supported_features=can.PLAY_MEDIA | can.STOP
    )
    await home.start(
        *("deepgram", "groq", "cartesia"),
        room=room,
        settings_of_room={"speaker": hifi.entity_id},
    )
    web, told = await hass_client_no_auth(), []

    async def play_media(media_type, media_id, **_):
        await web.get(URL(media_id).path)
        told.append("play")

    async def media_stop():
        told.append("stop")

    hifi.async_play_media, hifi.async_media_stop = play_media, media_stop
    cloud.groq.answers("This goes on" + " and on" * 20 + ".")
    await room.ask("Tell me a story.")
    await until(lambda: told)
    await asyncio.sleep(0.5)
    hifi.become(is_volume_muted=True)

    assert await home.ask("Is the boiler on?") == "Yes, Boiler is on."
    assert told == ["play", "stop"]
