"""The fixed phrases on disk, and voices and ears of Home Assistant's that misbehave."""

from pathlib import Path
import wave

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    mock_integration,
)

from custom_components.tars.concurrency import streamed
from custom_components.tars.journal.trace import Trace
from custom_components.tars.providers import locality
from custom_components.tars.providers.base import Audio
from custom_components.tars.providers.wav import read_wav, to_wav
from tests.household import LOCAL_SPEECH

PHRASE = "One moment."


@pytest.fixture
def folder(hass):
    return Path(hass.config.path("tars/phrases"))


async def said(home):
    speech = home.entry.runtime_data.faculties.speech.say(PHRASE, Trace("voice"))
    return b"".join([audio.pcm async for audio in speech])


async def test_a_phrase_whose_file_is_damaged_or_gone_is_still_said_and_made_again(
    home, cloud, folder
):
    await home.start("cartesia")
    whole, requests = await said(home), cloud.cartesia.requests
    (path,) = (one for one in folder.iterdir() if one.read_bytes().endswith(whole))

    for spoil in (
        lambda: path.write_bytes(b""),
        lambda: path.write_bytes(b"not a sound at all"),
        lambda: path.write_bytes(path.read_bytes()[:100]),
        path.unlink,
    ):
        spoil()
        assert len(await said(home)) == len(whole)
        await home.entry.runtime_data.faculties.speech.prepare()

        requests.clear()
        assert (len(await said(home)), requests) == (len(whole), [])


async def test_a_folder_that_cannot_be_written_costs_neither_the_voice_nor_the_start(
    home, hass, folder, caplog
):
    for path in (folder, Path(hass.config.path("blueprints/automation/tars"))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    await home.start("cartesia")

    assert await said(home)
    assert caplog.text.count("Cannot keep a phrase") == 1
    assert "Cannot add the blueprints" in caplog.text


async def test_another_voices_phrases_are_deleted(home, folder):
    folder.mkdir(parents=True)
    (old := folder / "0123.wav").write_bytes(to_wav(Audio(16_000, bytes(320))))
    await home.start("cartesia")

    assert not old.exists()
    assert any(folder.iterdir())


@pytest.mark.logs_an_error
async def test_the_check_names_each_way_in_which_a_local_entity_fails(home, log_in):
    async def broken(*_, **__):
        raise HomeAssistantError("the add-on is stopped")

    async def found(entity_id):
        findings = await admin.ask("check")
        return next(one["found"] for one in findings if one["subject"] == entity_id)

    home.voice.async_get_tts_audio = broken
    await home.start(**LOCAL_SPEECH)
    admin = await log_in("Cy", "system-admin")
    assert "the add-on is stopped" in await found("tts.local")

    home.ears.works = False
    assert "it reported an error" in await found("stt.local")
    home.ears.async_process_audio_stream = broken
    assert "the add-on is stopped" in await found("stt.local")
    home.ears.supported_languages = ("de-DE",)
    assert "does not speak English" in await found("stt.local")


async def test_an_entity_that_cannot_be_placed_does_not_count_as_at_home(hass):
    about = {"iot_class": "local_push"}
    mock_integration(hass, MockModule("ears", partial_manifest=about))

    for platform, host, is_away in (
        ("ears", "192.168.1.4", False),
        ("ears", "whisper:port", True),
        ("uninstalled", "192.168.1.4", True),
    ):
        entry = MockConfigEntry(domain=platform, data={"host": host})
        entry.add_to_hass(hass)
        entity = er.async_get(hass).async_get_or_create(
            "stt", platform, host, config_entry=entry
        )
        away = await locality.away(hass, {"stt_entity": entity.entity_id})
        assert bool(away) is is_away, (platform, host)


async def test_a_voice_may_send_its_header_in_pieces_but_has_to_send_one():
    pcm = bytes(range(100))
    file = to_wav(Audio(22_050, pcm))
    pieces = streamed(*(file[at : at + 7] for at in range(0, len(file), 7)))
    assert b"".join([audio.pcm async for audio in read_wav(pieces)]) == pcm

    with pytest.raises(wave.Error, match="not PCM in WAV"):
        await anext(read_wav(streamed(b"ID3" + bytes(100_000))))
