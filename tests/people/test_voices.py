"""Who is speaking, from a voice heard to a door unlocked."""

from datetime import timedelta
from pathlib import Path

from homeassistant.components import person
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import numpy as np
import pytest

from custom_components.tars.people.voices import Sample, Standing, Voiceprint, Voices
from tars_satellite.voiceprints import Voiceprints
from tests.clock import until
from tests.standins import devices, voice_model
from tests.standins.room import Room, sound
from tests.standins.throats import Throats

UNLOCK = "Unlock the front door."


@pytest.fixture
def throats():
    return Throats()


@pytest.fixture
async def room(cloud, tmp_path, throats):
    async with Room(
        tmp_path / "satellite", cloud.talk, cloud.voicebook, embedder=throats
    ) as room:
        yield room


@pytest.fixture
async def tars(room, home, hass):
    assert await async_setup_component(hass, "person", {})
    for name in ("Ada Byron", "Bob"):
        await person.async_create_person(hass, name)
    return await home.start("deepgram", "cartesia", room=room)


async def voices(tars):
    await tars.hass.async_block_till_done()
    return (await tars.act("list_voices"))["voices"]


@pytest.fixture
async def ada(tars, throats):
    """Ada's voice, heard three times and named."""
    throats.speaker = "ada"
    for _ in range(3):
        await tars.ask("Is the kitchen light on?")
    (voice,) = await voices(tars)
    assert [sample["words"] for sample in voice["samples"]] == [
        "Is the kitchen light on?"
    ] * 3
    await tars.act("name_voice", voice=voice["voice"], person="person.ada_byron")


async def trust_ada(tars):
    await tars.act(
        "grant_trust",
        person="person.ada_byron",
        entity_id="lock.front_door",
        phone_tap=False,
    )


async def test_a_named_voice_is_greeted_once_and_my_means_theirs(tars, ada, hass):
    await devices.add(hass, "light.ada", "Ada's lamp")
    await devices.add(hass, "light.bob", "Bob's lamp")

    assert ", Ada. " in await tars.ask("Turn on my lamp, please.")
    assert (tars.state("light.ada"), tars.state("light.bob")) == ("on", "off")
    assert await tars.ask("Who am I?") == "You're Ada Byron."


async def test_only_a_trusted_confirmed_and_clear_voice_unlocks(tars, ada, throats):
    assert "know and trust" in await tars.ask(UNLOCK)
    await trust_ada(tars)
    assert "not sure enough" in await tars.ask(UNLOCK)
    await tars.act("confirm_voice", voice="person.ada_byron")
    throats.likeness = 0.47
    assert "not sure enough" in await tars.ask(UNLOCK)
    throats.speaker, throats.likeness = "stranger", 1
    assert "know and trust" in await tars.follow_up(UNLOCK)
    assert tars.state("lock.front_door") == "locked"

    await tars.reload()
    await tars.idle()
    throats.speaker = "ada"
    assert (await tars.ask(UNLOCK)).endswith("Unlocked.")
    assert tars.state("lock.front_door") == "unlocked"


async def test_voices_can_be_merged_corrected_and_forgotten(tars, ada, throats, hass):
    await tars.act("confirm_voice", voice="person.ada_byron")
    throats.speaker = "ada with a cold"
    await tars.ask("Is the kitchen light on?")
    _, cold = await voices(tars)

    await tars.act("merge_voices", voice=cold["voice"], into="person.ada_byron")
    (merged,) = await voices(tars)
    assert [one["confirmed"] for one in merged["samples"]] == [False, True, True, True]

    oldest = merged["samples"][-1]["id"]
    await tars.act(
        "name_voice", voice="person.ada_byron", samples=oldest, person="person.bob"
    )
    bob, own = await voices(tars)
    assert (bob["name"], bob["samples"][0]["confirmed"], own["can_be_trusted"]) == (
        "Bob",
        False,
        False,
    )

    await tars.act("forget_voice", voice="person.bob")
    assert [voice["name"] for voice in await voices(tars)] == ["Ada Byron"]
    stored = Path(hass.config.path("tars/household.db")).read_bytes()
    assert oldest.encode() not in stored


async def test_only_an_administrator_manages_voices_and_a_mistake_is_named(
    home, hass, hass_read_only_user
):
    await home.start()
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "tars",
            "forget_voice",
            {"voice": "x"},
            True,
            Context(user_id=hass_read_only_user.id),
        )
    with pytest.raises(ServiceValidationError, match="no voice voice_x"):
        await home.act("forget_voice", voice=" Voice_X ")


async def test_without_its_model_a_satellite_says_why_everyone_is_a_guest(
    tars, room, hass, tmp_path
):
    lacking = Voiceprints()
    lacking.report = room.satellite.report
    loading = hass.async_create_background_task(
        lacking.load("gone.onnx", tmp_path), "load"
    )
    await hass.async_add_executor_job(lambda: None)
    (notice,) = await until(
        lambda: [
            one for one in ir.async_get(hass).issues.values() if one.domain == "tars"
        ],
        500,
    )
    loading.cancel()
    assert "gone.onnx: No such file" in notice.translation_placeholders["problem"]


def test_the_real_model_tells_one_voice_from_another():
    def heard(name):
        return Voiceprint("real", voice_model.embedder().embed(sound(name)), 1500)

    now = dt_util.utcnow()
    john = Voices(
        Sample(name, "john", Standing.CONFIRMED, heard(name), now, "")
        for name in ("egg", "time", "runny")
    )
    faster = np.interp(
        np.arange(0, len(sound("boiler")), 1.5),
        np.arange(len(sound("boiler"))),
        sound("boiler"),
    )
    child = Voiceprint(
        "real", voice_model.embedder().embed(faster.astype(np.int16)), 1500
    )

    assert (john.surely(heard("boiler")), john.nearest(child)) == ("john", None)


def test_a_stream_of_strangers_takes_up_bounded_room(throats):
    found, now = Voices(), dt_util.utcnow()
    for number in range(200):
        throats.speaker = str(number) if number % 2 else "regular"
        voiceprint = Voiceprint("", throats.embed(None), 2000)
        found = found.after(
            found.hearing(voiceprint, now + timedelta(seconds=number), "")
        )

    assert sorted(map(len, found.by_voice.values())) == [1] * 29 + [30]
