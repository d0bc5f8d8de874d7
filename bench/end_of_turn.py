"""How soon the local rules end a turn on real speech, and how often too soon.

The clips run through the satellite's voice activity, Moonshine and TARS's rules on a
clock that skips the waiting. Each transcription takes as long on it as it really took.
"""

import asyncio
from collections.abc import AsyncGenerator
from functools import partial
from pathlib import Path
import tempfile
import time
from typing import override

from homeassistant.components.assist_pipeline import vad
from homeassistant.components.assist_pipeline.audio_enhancer import (
    MicroVadSpeexEnhancer,
)
import numpy as np
import soundfile

from custom_components.tars.brain.language import Language, WordLists
from custom_components.tars.concurrency import Changes
from custom_components.tars.journal.trace import Trace
from custom_components.tars.providers.base import Progress, Transcriber
from custom_components.tars.providers.breaker import Breaker
from custom_components.tars.providers.services import Providers, Services
from custom_components.tars.turn.hearing import Hearing
from custom_components.tars.turn.recording import Recording
from demo import speech
from demo.processes import ROOT, DemoError, Processes, free_port, program
from tars_satellite.protocol import VoiceStarted
from tars_satellite.samples import Samples, energies
from tars_satellite.voice_activity import VoiceActivity
from tars_satellite.wake.detector import FRAME_BYTES, FRAME_MS
from tests.clock import virtual_time

from .report import Report, median

_RATE = 16_000
_STEP = _RATE // 100
_TAIL_S = 4
_BELOW_LOUDEST = 10 ** (-30 / 10)
_SHORTEST_SOUND_STEPS = 5


class _TimedMoonshine(Transcriber):
    """Like the server, it finishes a dropped request before it starts the next."""

    name = "Moonshine"
    deadline_s = 15.0

    def __init__(self, port: int) -> None:
        self._port = port
        self._free_at = 0.0

    @override
    async def transcribe(self, pcm: bytes) -> AsyncGenerator[str]:
        loop, began = asyncio.get_running_loop(), time.perf_counter()
        asking = partial(asyncio.run, speech.transcribe(self._port, pcm))
        text = await asyncio.to_thread(asking)
        self._free_at = max(self._free_at, loop.time()) + time.perf_counter() - began
        await asyncio.sleep(self._free_at - loop.time())
        yield text


async def run(report: Report, data: Path | None) -> None:
    """Measure TARS's rules beside Assist's."""
    if data is None:
        print(
            "\nThe local end of turn is left out: it needs --data with audio/commands."
        )
        return
    clips = [load(path) for path in held_out(data)]
    rows = {"TARS, with Moonshine": await measure(clips)}
    for sensitivity in (vad.VadSensitivity.DEFAULT, vad.VadSensitivity.AGGRESSIVE):
        rows[f"Assist, {sensitivity}, before its STT"] = [
            _assists_end_ms(samples, sensitivity) - end_ms for samples, end_ms in clips
        ]
    report.times("Last speech to the end of the turn: real voices (ms)", rows)
    cut = {name: np.mean(np.array(waits) < 0) * 100 for name, waits in rows.items()}
    print(
        "  Cut off: " + "; ".join(f"{name} {share:.1f}%" for name, share in cut.items())
    )
    ours = next(iter(rows))
    report.at_most("Local end of turn, median", median(rows[ours]), 450)
    report.at_most("Local end of turn, cut off", float(cut[ours]), 1, "%")


def held_out(data: Path) -> list[Path]:
    """Return the odd-numbered commands. The rules were set on the others."""
    if not (paths := sorted((data / "audio/commands").glob("*.opus"))[1::2]):
        raise DemoError(f"There are no .opus clips in {data / 'audio/commands'}.")
    return paths


def load(path: Path) -> tuple[Samples, float]:
    """Return a clip with its own quiet repeated after it, and when its speech ends.

    That is the end of the last 50 ms that stay within 30 dB of the loudest 10 ms.
    """
    samples = soundfile.read(path, dtype="int16")[0]
    levels = energies(samples[: len(samples) // _STEP * _STEP], _STEP)
    loud = levels > levels.max() * _BELOW_LOUDEST
    runs = np.convolve(loud, np.ones(_SHORTEST_SOUND_STEPS))
    end_ms = (np.flatnonzero(runs == _SHORTEST_SOUND_STEPS)[-1] + 1) * 10
    quiet = np.resize(samples[-_RATE // 4 :], _TAIL_S * _RATE)
    return np.concatenate([samples, quiet]), float(end_ms)


async def measure(clips: list[tuple[Samples, float]]) -> list[float]:
    """Return how long after each clip's last speech TARS ended the turn."""
    port, lists, voice = free_port(), Language().words, VoiceActivity()
    with tempfile.TemporaryDirectory() as logs:
        async with Processes(Path(logs)) as processes:
            server = program("speech", "python"), "-P", ROOT / "demo/speech_servers.py"
            await processes.start("stt", *server, "stt", port)
            await processes.wait_for("stt", port)
            with virtual_time(in_flight_s=0):
                return [
                    await _end_ms(samples, voice, _TimedMoonshine(port), lists) - end_ms
                    for samples, end_ms in clips
                ]


async def _end_ms(
    samples: Samples, voice: VoiceActivity, transcriber: Transcriber, lists: WordLists
) -> float:
    services = Services(Providers([("", transcriber)]), Breaker(lambda *_: None))
    recording, pcm = Recording(Changes()), samples.tobytes()
    hearing = Hearing(services, lists, recording, Trace("bench"))
    loop = asyncio.get_running_loop()

    async def feed() -> None:
        voice.restart()
        for start in range(0, len(pcm) - FRAME_BYTES, FRAME_BYTES):
            await asyncio.sleep(FRAME_MS / 1000)
            if change := voice.take(frame := pcm[start : start + FRAME_BYTES]):
                is_start = isinstance(change, VoiceStarted)
                mark = recording.voice_started if is_start else recording.voice_stopped
                mark(change.timestamp)
            recording.add(frame)

    began = loop.time()
    async with asyncio.TaskGroup() as tasks:
        listening = tasks.create_task(hearing.run(woken=True))
        feeding = tasks.create_task(feed())
        feeding.add_done_callback(lambda _: recording.changes.notify())
        await recording.changes.until(
            lambda: (
                feeding.done()
                or (hearing.heard.text and hearing.heard.progress is Progress.DONE)
            )
        )
        ended = loop.time()
        listening.cancel()
        feeding.cancel()
    return (ended - began) * 1000


def _assists_end_ms(samples: Samples, sensitivity: vad.VadSensitivity) -> float:
    enhancer = MicroVadSpeexEnhancer(0, 0, is_vad_enabled=True)
    segmenter = vad.VoiceCommandSegmenter(
        silence_seconds=vad.VadSensitivity.to_seconds(sensitivity)
    )
    for step in range(len(samples) // _STEP):
        chunk = enhancer.enhance_chunk(
            samples[step * _STEP :][:_STEP].tobytes(), step * 10
        )
        if not segmenter.process(0.01, chunk.speech_probability):
            break
    return (step + 1) * 10
