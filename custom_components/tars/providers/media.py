"""Decoding a media address, or a voice message, into audio."""

import asyncio
from collections.abc import AsyncGenerator

from homeassistant.components import ffmpeg
from homeassistant.core import HomeAssistant

from .base import HEARING_RATE, Audio
from .errors import ServiceError, Trouble
from .wav import read_wav

LONGEST_MEDIA_S = 300
_STALL_US = 10_000_000
_DECODING_S = 30


async def decode(hass: HomeAssistant, url: str) -> AsyncGenerator[Audio]:
    """Yield the start of whatever ffmpeg can fetch from a web address."""
    process = await asyncio.create_subprocess_exec(
        ffmpeg.get_ffmpeg_manager(hass).binary,
        *("-nostdin", "-loglevel", "quiet", "-rw_timeout", str(_STALL_US)),
        *("-protocol_whitelist", "http,https,tcp,tls", "-i", url),
        *("-t", str(LONGEST_MEDIA_S), "-ac", "1", "-ar", "48000", "-f", "wav", "pipe:"),
        stdout=asyncio.subprocess.PIPE,
    )

    async def output() -> AsyncGenerator[bytes]:
        assert process.stdout
        while data := await process.stdout.read(1 << 15):
            yield data

    try:
        async for audio in read_wav(output()):
            yield audio
        if await process.wait():
            # The address may be signed, so it stays out of the message.
            raise ServiceError(
                Trouble.OUTAGE, "the media could not be fetched or decoded"
            )
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def decode_voice(hass: HomeAssistant, file: bytes, most_s: int) -> bytes:
    """Return the start of an Ogg or MP3 file as 16 kHz audio, or nothing if it is neither."""
    process = await asyncio.create_subprocess_exec(
        ffmpeg.get_ffmpeg_manager(hass).binary,
        *("-loglevel", "quiet", "-timelimit", str(_DECODING_S)),
        *("-protocol_whitelist", "pipe", "-format_whitelist", "ogg,mp3", "-i", "pipe:"),
        *(
            "-t",
            str(most_s),
            "-ac",
            "1",
            "-ar",
            str(HEARING_RATE),
            "-f",
            "s16le",
            "pipe:",
        ),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        return (await process.communicate(file))[0]
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
