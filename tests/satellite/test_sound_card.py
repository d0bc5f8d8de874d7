"""Choosing and driving sound devices, against a stand-in for PortAudio."""

import asyncio
from types import SimpleNamespace

import numpy as np
import pytest
import sounddevice
import soxr

from tars_satellite import protocol, sound_card
from tars_satellite.ears import Ears
from tars_satellite.errors import SatelliteError
from tars_satellite.playback import Playback
from tars_satellite.satellite import Satellite
from tars_satellite.voiceprints import Voiceprints
from tars_satellite.wake.library import DEFAULT, Library
from tests.standins.base import now
from tests.standins.room import sound

NAMES = ("Jabra SPEAK 410 USB: Audio (hw:1,0)", "USB Webcam (hw:2,0)")


@pytest.fixture(autouse=True)
def streams(monkeypatch):
    """Two devices that take nothing but stereo at 48 kHz; returns the streams opened."""
    devices = [
        {"index": index, "name": name, "default_samplerate": 44_100}
        | {"max_input_channels": 2, "max_output_channels": 2}
        for index, name in enumerate(NAMES)
    ]
    opened = []

    def check(index, channels, dtype, samplerate):
        if (channels, samplerate) != (2, 48_000):
            raise sounddevice.PortAudioError("Invalid sample rate")

    def open_stream(**options):
        check(options["device"], options["channels"], "int16", options["samplerate"])
        opened.append(SimpleNamespace(**options, start=lambda: None))
        return opened[-1]

    for name, stand_in in {
        "query_devices": lambda index=None: (
            devices if index is None else devices[index]
        ),
        "check_input_settings": check,
        "check_output_settings": check,
        "RawInputStream": open_stream,
        "RawOutputStream": open_stream,
    }.items():
        monkeypatch.setattr(sounddevice, name, stand_in)
    return opened


@pytest.fixture
async def rig(streams, clock):
    playback, sent = Playback(48_000), []
    satellite = Satellite(Ears(Library(), DEFAULT, 48_000), playback, Voiceprints())
    satellite.attach(sent.append)
    devices = sound_card.find("jabra", "input"), sound_card.find("jabra", "output")
    card = sound_card.SoundCard(*devices, satellite, playback)
    microphone, speaker = streams
    return SimpleNamespace(**locals())


def pull(speaker):
    block = bytearray(speaker.blocksize * 4)
    speaker.callback(block, speaker.blocksize)
    return np.frombuffer(block, np.int16).reshape(-1, 2)


@pytest.mark.parametrize(
    ("wanted", "message"),
    [("Yeti", "No microphone matches 'Yeti'.*Jabra.*Webcam"), ("usb", "More than one")],
)
def test_a_name_that_picks_no_one_device_lists_the_choices(wanted, message):
    with pytest.raises(SatelliteError, match=message):
        sound_card.find(wanted, "input")


async def test_a_48_khz_stereo_microphone_hears_the_wake_word(rig):
    mono = soxr.resample(np.pad(sound("wake"), 32_000), 16_000, 48_000)
    stereo, size = mono.repeat(2), rig.microphone.blocksize * 2
    for start in range(0, len(stereo), size):
        rig.microphone.callback(stereo[start : start + size].tobytes())
    await asyncio.sleep(0)

    assert protocol.Detection in map(type, rig.sent)


async def test_the_end_of_playback_is_reported_when_it_leaves_the_speaker(rig):
    rig.satellite.obey(protocol.AudioStart(5, rate=24_000))
    rig.satellite.obey(protocol.AudioChunk(b"\0\x10" * 2400, rate=24_000))
    rig.satellite.obey(protocol.AudioStop())

    played = np.concatenate([pull(rig.speaker) for _ in range(12)])
    await asyncio.sleep(rig.speaker.latency / 2)
    assert not rig.sent
    await asyncio.sleep(rig.speaker.latency)

    assert rig.sent == [protocol.Playing(5), protocol.Played(5)]
    assert np.count_nonzero(played[:, 1] > 2000) == pytest.approx(4800, abs=5)


@pytest.mark.parametrize("dead", ["microphone", "speaker"])
async def test_ten_seconds_without_audio_end_the_satellite(rig, dead):
    began = now()
    running = asyncio.create_task(rig.card.run())
    while not running.done():
        pull(rig.speaker) if dead == "microphone" else rig.microphone.callback(
            bytes(64)
        )
        await asyncio.sleep(0.5)

    with pytest.raises(SatelliteError, match=f"The {dead} has moved no audio"):
        running.result()
    assert 10 <= now() - began < 12
