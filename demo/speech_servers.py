"""Local speech as Wyoming servers: `stt PORT` runs Moonshine, and `tts PORT` Piper.

This file runs by itself, in the speech environment.
"""

import asyncio
from functools import partial
import os
from pathlib import Path
import sys
from typing import Any

import numpy as np
from wyoming import info
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStop
from wyoming.event import Event
from wyoming.server import AsyncEventHandler, AsyncTcpServer

HOST = "127.0.0.1"
RATE = 16_000
VOICE = "en_US-john-medium"

_MAKER = info.Attribution("Moonshine AI", "https://github.com/moonshine-ai/moonshine")
_MODEL = info.AsrModel("tiny-en", _MAKER, True, "Moonshine tiny", None, ["en"])
_INFO = info.Info(
    asr=[info.AsrProgram("moonshine", _MAKER, True, None, None, [_MODEL])]
)


class Moonshine:
    """The model that its maker ships in the wheel, so there is nothing to download."""

    def __init__(self) -> None:
        import moonshine_voice

        # Its own voice filter would drop quiet speech that the satellite has accepted.
        self._model = moonshine_voice.Transcriber(
            moonshine_voice.get_assets_path() / "tiny-en",
            moonshine_voice.ModelArch.TINY,
            options={"vad_threshold": "0", "identify_speakers": "false"},
        )
        self.busy = asyncio.Lock()
        self.transcribe(bytes(RATE))

    def transcribe(self, pcm: bytes) -> str:
        """Return the words in 16 kHz audio."""
        samples = (np.frombuffer(pcm, np.int16) / 32768).tolist()
        lines = self._model.transcribe_without_streaming(samples, RATE).lines
        return " ".join(line.text for line in lines)


class Handler(AsyncEventHandler):
    """One client of the speech-to-text server."""

    def __init__(self, moonshine: Moonshine, *streams: Any) -> None:
        super().__init__(*streams)
        self._moonshine = moonshine
        self._converter = AudioChunkConverter(RATE, 2, 1)
        self._pcm = bytearray()

    async def handle_event(self, event: Event) -> bool:
        """Collect audio, and answer when it stops."""
        if info.Describe.is_type(event.type):
            await self.write_event(_INFO.event())
        elif AudioChunk.is_type(event.type):
            self._pcm += self._converter.convert(AudioChunk.from_event(event)).audio
        elif AudioStop.is_type(event.type):
            async with self._moonshine.busy:
                if not self.reader.at_eof():
                    pcm = bytes(self._pcm)
                    text = await asyncio.to_thread(self._moonshine.transcribe, pcm)
                    await self.write_event(Transcript(text).event())
            return False
        return True


def fetch_voice() -> Path:
    """Return the folder of Piper's voice, which is downloaded on first use."""
    from huggingface_hub import hf_hub_download

    voices = Path(sys.prefix).parent / "voices"
    folder = "en/en_US/john/medium"
    for name in (f"{VOICE}.onnx", f"{VOICE}.onnx.json"):
        if not (voices / folder / name).exists():
            hf_hub_download(
                "rhasspy/piper-voices", f"{folder}/{name}", local_dir=voices
            )
    return voices / folder


def run_piper(port: int) -> None:
    """Become wyoming-piper."""
    command = [sys.executable, "-m", "wyoming_piper", "--uri", f"tcp://{HOST}:{port}"]
    options = ["--voice", VOICE, "--data-dir", str(fetch_voice())]
    # Piper's livelier default slurs one reading in eight past Moonshine's recognising.
    options += ["--noise-scale", "0.3", "--noise-w-scale", "0.3"]
    os.execv(sys.executable, command + options)  # noqa: S606


if __name__ == "__main__":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    kind, port = sys.argv[1], int(sys.argv[2])
    if kind == "fetch":
        fetch_voice()
    elif kind == "tts":
        run_piper(port)
    else:
        asyncio.run(AsyncTcpServer(HOST, port).run(partial(Handler, Moonshine())))
