"""Keeping a satellite connected, and keeping everyone else out."""

import asyncio
from dataclasses import replace

from homeassistant.helpers import issue_registry as ir
from homeassistant.util.ssl import get_default_no_verify_context
import pytest

from custom_components.tars.link import protocol
from custom_components.tars.link.protocol import Wire
from tars_satellite import identity
from tests.clock import until
from tests.household import SATELLITE
from tests.standins.base import HOST, now

QUESTION, ANSWER = "Is the boiler on?", "Yes, Boiler is on."


def notices(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values()]


async def connect(room):
    tls = get_default_no_verify_context()
    return await asyncio.open_connection(HOST, room.port, ssl=tls)


@pytest.mark.parametrize(
    "opening",
    [
        protocol.Hello(protocol.VERSION, "00" * 18),
        protocol.Hello(1, "é"),
        protocol.Listen(),
    ],
)
async def test_an_unpaired_peer_gets_no_audio_plays_nothing_and_displaces_nobody(
    spoken, opening
):
    wire = Wire(*await connect(spoken.room))
    sound = (
        protocol.AudioStart(rate=16_000),
        protocol.AudioChunk(b"\0\x20" * 8000, rate=16_000),
    )
    for message in (opening, protocol.Listen(), *sound):
        await wire.write(message)

    refusal = await wire.read()
    with pytest.raises(ConnectionError):
        await wire.read()
    wire.close()
    await asyncio.sleep(1)

    assert (refusal.code, spoken.room.played) == ("unpaired", [])
    assert "tars-satellite key" in refusal.text
    assert spoken.state(SATELLITE) == "idle"
    assert await spoken.ask(QUESTION) == ANSWER


async def test_a_peer_that_says_nothing_is_dropped(spoken):
    reader, writer = await connect(spoken.room)
    began = now()
    assert await reader.read() == b""
    assert now() - began < 6
    writer.close()


async def test_an_oversized_event_is_refused_and_takes_nothing_down(spoken):
    reader, writer = await connect(spoken.room)
    writer.write(b'{"type": "tars-hello", "data_length": 5000000}\n')
    wire = Wire(reader, writer)

    assert "1 MiB" in (await wire.read()).text
    wire.close()
    assert await spoken.ask(QUESTION) == ANSWER


async def test_a_satellite_that_lost_power_is_noticed_and_comes_back_unaided(spoken):
    spoken.room.lose_power()
    await until(lambda: spoken.state(SATELLITE) == "unavailable", 10)

    await spoken.room.unplug()
    await spoken.room.plug_in()
    await spoken.idle()
    await until(
        lambda: not spoken.room.played or now() - spoken.room.played[-1].at > 0.5
    )

    assert await spoken.ask(QUESTION) == ANSWER


async def test_a_satellite_muted_while_away_comes_back_muted(spoken, cloud):
    await spoken.room.unplug()
    await until(lambda: spoken.state(SATELLITE) == "unavailable")
    await spoken.call("switch.turn_on", "switch.kitchen_mute")
    await spoken.reload()
    await spoken.room.plug_in()
    await spoken.idle()

    await spoken.room.ask(QUESTION, 2)

    assert not cloud.deepgram.streams
    assert not spoken.room.played


async def test_another_satellite_at_the_address_never_learns_the_secret(
    spoken, hass, tmp_path, monkeypatch
):
    room, read = spoken.room, []
    await room.unplug()
    own, room.identity = room.identity, identity.load(tmp_path / "another")
    monkeypatch.setattr(
        "tars_satellite.server.hmac.compare_digest", lambda *a: read.append(a)
    )
    await room.plug_in()
    await until(lambda: notices(hass) == ["satellite_wrong_key"])
    assert not read

    monkeypatch.undo()
    await room.unplug()
    room.identity = own
    await room.plug_in()
    await spoken.idle()
    assert not notices(hass)


async def test_a_satellite_of_another_version_raises_a_notice(
    room, home, hass, monkeypatch
):
    await home.start(room=room)
    monkeypatch.setattr("tars_satellite.server.VERSION", protocol.VERSION + 1)
    await home.reload()
    await until(lambda: notices(hass) == ["satellite_wrong_version"])
    assert home.state(SATELLITE) == "unavailable"


async def test_a_garbled_event_from_the_satellite_is_named_and_the_link_recovers(
    spoken, caplog
):
    spoken.room.satellite.report(replace(protocol.VoiceStarted(0), timestamp="soon"))
    await until(lambda: spoken.state(SATELLITE) == "unavailable")
    assert "'voice-started' has a missing or wrong 'timestamp'" in caplog.text

    await spoken.idle()
    assert await spoken.ask(QUESTION) == ANSWER
