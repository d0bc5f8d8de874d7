"""LiveKit Agents at its fastest, with a plain satellite for its microphone and speaker.

This file runs by itself, in the livekit environment. There is no room server in the way.
"""

import asyncio
import json
import sys
from typing import Any

import aiohttp
from livekit import agents, rtc
from livekit.agents.voice import io
from livekit.plugins import cartesia, deepgram, openai
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Eventable
from wyoming.ping import Ping
from wyoming.satellite import RunSatellite

VOICE = "42b39f37-515f-4eee-8546-73e841679c1d"


class Microphone(io.AudioInput):  # type: ignore[misc]
    """The frames that the satellite sends."""

    def __init__(self) -> None:
        super().__init__(label="satellite")
        self.frames: asyncio.Queue[Any] = asyncio.Queue()

    async def __anext__(self) -> Any:
        return await self.frames.get()


class Speaker(io.AudioOutput):  # type: ignore[misc]
    """Passes each frame on the moment it has it."""

    def __init__(self, outbox: asyncio.Queue[Eventable]) -> None:
        capabilities = io.AudioOutputCapabilities(pause=False)
        super().__init__(label="satellite", capabilities=capabilities)
        self._send = outbox.put_nowait
        self.sent_s = 0.0

    async def capture_frame(self, frame: Any) -> None:
        """Play a frame."""
        await super().capture_frame(frame)
        if not self.sent_s:
            self._send(AudioStart(frame.sample_rate, 2, 1))
        self.sent_s += frame.duration
        self._send(AudioChunk(frame.sample_rate, 2, 1, bytes(frame.data)))

    def flush(self) -> None:
        """End the reply, and close the microphone until the next wake."""
        super().flush()
        self._send(AudioStop())
        self._send(Transcript(""))

    def clear_buffer(self) -> None:
        """Nobody interrupts in the benchmark."""

    def played(self) -> None:
        """Take the satellite's word that the reply is over."""
        sent_s, self.sent_s = self.sent_s, 0.0
        self.on_playback_finished(playback_position=sent_s, interrupted=False)


def session_for(settings: dict[str, Any], http: aiohttp.ClientSession) -> Any:
    """Let Flux end the turn with no added delay, and draft both model and voice."""
    return agents.AgentSession(
        stt=deepgram.STTv2(
            api_key=settings["deepgram_api_key"],
            base_url=settings["deepgram_url"].replace("http", "ws", 1) + "/v2/listen",
            eager_eot_threshold=0.4,
            http_session=http,
        ),
        llm=openai.LLM(
            model="qwen/qwen3.8-27b",
            api_key=settings["groq_api_key"],
            base_url=settings["groq_url"] + "/openai/v1",
        ),
        tts=cartesia.TTS(
            model="sonic-3.6",
            voice=VOICE,
            api_key=settings["cartesia_api_key"],
            base_url=settings["cartesia_url"],
            word_timestamps=False,
            tokenizer=agents.tokenize.blingfire.SentenceTokenizer(
                min_sentence_len=1, stream_context_len=1
            ),
            http_session=http,
        ),
        vad=None,
        turn_handling={
            "turn_detection": "stt",
            "endpointing": {"min_delay": 0},
            "interruption": {"mode": "vad"},
            "preemptive_generation": {"enabled": True, "preemptive_tts": True},
        },
    )


async def main(settings: dict[str, Any]) -> None:
    """Serve the satellite until stopped."""
    outbox: asyncio.Queue[Eventable] = asyncio.Queue()
    microphone, speaker = Microphone(), Speaker(outbox)

    async def write() -> None:
        while True:
            try:
                message = await asyncio.wait_for(outbox.get(), 2)
            except TimeoutError:
                message = Ping()
            await satellite.write_event(message.event())

    async with aiohttp.ClientSession() as http:
        session = session_for(settings, http)
        session.input.audio, session.output.audio = microphone, speaker
        await session.start(
            agents.Agent(instructions="You are dry and brief."), record=False
        )
        async with (
            AsyncTcpClient("127.0.0.1", settings["port"]) as satellite,
            asyncio.TaskGroup() as tasks,
        ):
            tasks.create_task(write())
            outbox.put_nowait(RunSatellite())
            print("Ready", flush=True)
            while event := await satellite.read_event():
                if event.type == "detection":
                    outbox.put_nowait(Transcribe())
                elif event.type == "played":
                    speaker.played()
                elif event.type == "audio-chunk":
                    chunk = AudioChunk.from_event(event)
                    frame = rtc.AudioFrame(chunk.audio, chunk.rate, 1, chunk.samples)
                    microphone.frames.put_nowait(frame)


if __name__ == "__main__":
    asyncio.run(main(json.loads(sys.argv[1])))
