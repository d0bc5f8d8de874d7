"""Decoding that is given up half-way."""

import asyncio

from homeassistant.components import ffmpeg
import psutil

from custom_components.tars.providers import media
from custom_components.tars.providers.base import Audio
from custom_components.tars.providers.wav import to_wav
from tests.clock import until


async def test_a_decoder_does_not_outlive_the_sound_that_was_given_up(
    home, hass, tmp_path, monkeypatch
):
    sound, pid, stuck = (tmp_path / name for name in ("sound.wav", "pid", "ffmpeg"))
    sound.write_bytes(to_wav(Audio(48_000, bytes(960))))
    stuck.write_text(
        f"#!/bin/sh\necho $$ > '{pid}.new'\nmv '{pid}.new' '{pid}'\n"
        f"cat '{sound}'\nexec sleep 60\n"
    )
    stuck.chmod(0o700)
    monkeypatch.setattr(ffmpeg.FFmpegManager, "binary", str(stuck))

    announcement = media.decode(hass, "unused")
    await anext(announcement)
    await announcement.aclose()
    assert not psutil.pid_exists(int(pid.read_text()))

    pid.unlink()
    voice_message = asyncio.create_task(media.decode_voice(hass, b"OggS", 60))
    await until(pid.exists)
    await asyncio.sleep(0.05)
    voice_message.cancel()
    await asyncio.wait([voice_message])
    assert not psutil.pid_exists(int(pid.read_text()))
