"""conversation.tars, stt.tars and tts.tars, as a Voice PE or the app uses them."""

import asyncio
import io

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
import numpy as np
import pytest
import soundfile

from custom_components.tars.providers.wav import read_wav
from tests.standins.base import Fault, now
from tests.standins.room import sound
from tests.standins.talk import RATE, Utterance

EGG = "How long do I boil an egg?"
METADATA = stt.SpeechMetadata(
    "en",
    stt.AudioFormats.WAV,
    stt.AudioCodecs.PCM,
    stt.AudioBitRates.BITRATE_16,
    stt.AudioSampleRates.SAMPLERATE_16000,
    stt.AudioChannels.CHANNEL_MONO,
)


async def run_pipeline(home):
    """Speak into TARS's pipeline, and return its events with their times."""
    events = []

    async def microphone():
        samples = np.pad(sound("egg"), (0, 5 * RATE))
        home.cloud.talk.utterances.append(
            Utterance(EGG, now(), now() + len(sound("egg")) / RATE)
        )
        for start in range(0, len(samples), 512):
            await asyncio.sleep(0.032)
            yield samples[start : start + 512].tobytes()

    await assist_pipeline.async_pipeline_from_audio_stream(
        home.hass,
        context=Context(),
        event_callback=lambda event: events.append((event.type, event.data, now())),
        stt_metadata=METADATA,
        stt_stream=microphone(),
        pipeline_id=home.pipeline_id,
        tts_audio_output={"preferred_format": "wav"},
    )
    return events


def data_of(events, wanted):
    return next(data for kind, data, _ in events if kind == wanted)


async def words_in(home, stream):
    audio = [chunk async for chunk in read_wav(stream.async_stream_result())]
    samples = np.frombuffer(b"".join(chunk.pcm for chunk in audio), np.int16)
    blocks = np.array_split(samples, len(samples) // 500)
    readings = filter(None, (home.cloud.voicebook.read(block, 1) for block in blocks))
    return " ".join(text for _, text in dict.fromkeys(readings))


@pytest.mark.parametrize("fault", [None, Fault.REFUSE, Fault.STALL, Fault.CUT])
async def test_a_stock_pipeline_hears_thinks_and_speaks_with_tars(
    typed, hass, cloud, fault
):
    cloud.deepgram.fault = fault
    events = await run_pipeline(typed)

    assert data_of(events, "stt-end")["stt_output"]["text"] == EGG
    stream = tts.async_get_stream(
        hass, data_of(events, "tts-end")["tts_output"]["token"]
    )
    assert await words_in(typed, stream) == "Seven minutes. Then cold water."


async def test_the_agent_streams_its_reply(typed, cloud):
    cloud.groq.answers("Seven minutes. " + "Then the egg goes into cold water. " * 8)
    events = await run_pipeline(typed)

    deltas = [
        at
        for kind, data, at in events
        if "content" in (data or {}).get("chat_log_delta", {})
    ]
    assert deltas[-1] - deltas[0] > 1


async def test_the_agent_remembers_a_conversation(typed, cloud):
    await typed.type(EGG)
    await typed.type("And for a runny one?")
    assert [m["content"] for m in cloud.groq.requests[1]["messages"][1:3]] == [
        EGG,
        "Seven minutes. Then cold water.",
    ]


async def test_with_no_transcriber_the_pipeline_reports_an_error(home):
    await home.start()
    assert data_of(await run_pipeline(home), "error")["code"] == "stt-stream-failed"


async def test_the_voice_entity_falls_back_to_the_backup(typed, hass, cloud):
    cloud.cartesia.fault = Fault.REFUSE
    stream = tts.async_create_stream(
        hass, "tts.tars", "en", {"preferred_format": "wav"}
    )
    stream.async_set_message("Dinner is **ready**. Come down.")

    assert await words_in(typed, stream) == "Dinner is ready. Come down."


async def test_a_message_is_a_whole_wav_file_when_it_is_played_from_the_cache(
    typed, hass
):
    stream = tts.async_create_stream(
        hass, "tts.tars", "en", {"preferred_format": "wav"}
    )
    stream.async_set_message("Dinner is ready.")
    file = b"".join([data async for data in stream.async_stream_result()])

    assert soundfile.info(io.BytesIO(file)).duration > 0.4


@pytest.mark.logs_an_error
async def test_with_no_voice_the_entity_says_why(home, hass):
    await home.start()
    stream = tts.async_create_stream(
        hass, "tts.tars", "en", {"preferred_format": "wav"}
    )
    stream.async_set_message("Dinner is ready.")

    with pytest.raises(HomeAssistantError, match="not set up"):
        await words_in(home, stream)
