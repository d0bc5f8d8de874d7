"""One wake in a simulated house of twelve rooms, through the satellites' detector and the arbiter."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
import tempfile
from typing import Any

import numpy as np
from numpy.typing import NDArray
import soundfile

from custom_components.tars.turn.arbiter import Arbiter, Heard
from custom_components.tars.turn.phase import Phase
from tars_satellite.ears import Ears
from tars_satellite.protocol import MIC_RATE, Detection, Verdict
from tars_satellite.wake.detector import FRAME_BYTES
from tars_satellite.wake.library import DEFAULT, Library
from tests.clock import virtual_time

from .report import Report

_SEED = 11
_WAKES = 150
_ROOM_M = 4
_GRID = (4, 3)
_BEFORE_S, _SCENE_S = 1.2, 3.4
_CRITICAL_M = 1.2

type Wave = NDArray[np.float64]


@dataclass
class _Room:
    """All that the arbiter does with a room."""

    phase: Phase = Phase.IDLE

    def wake(self) -> None:
        self.phase = Phase.LISTENING

    def give_way(self) -> None:
        self.phase = Phase.IDLE


async def run(report: Report, wakes: Sequence[bytes], data: Path) -> None:
    """The nearest is the one in the speaker's room, since a wall is further than any metres."""
    random = np.random.default_rng(_SEED)
    kitchen = soundfile.read(data / "audio/noise/kitchen.opus")[0]
    cells = np.array(list(product(*map(range, _GRID))))
    shared = nearest = single = heard_by = 0
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        for number in range(_WAKES):
            voice = np.frombuffer(wakes[number % len(wakes)], np.int16).astype(float)
            own = int(random.integers(len(cells)))
            speaker = (cells[own] + random.uniform(0.1, 0.9, 2)) * _ROOM_M
            arrivals = []
            for index, cell in enumerate(cells):
                place = (cell + random.uniform(0.1, 0.9, 2)) * _ROOM_M
                walls = int(np.abs(cell - cells[own]).sum())
                metres = max(0.5, float(np.linalg.norm(place - speaker)))
                scene = _scene(random, voice, kitchen, metres, walls)
                if found := _detection(Ears(library, DEFAULT, MIC_RATE), scene):
                    arrivals.append(
                        (found[0] + random.uniform(0.002, 0.1), index, found[1])
                    )
            if len(arrivals) > 1:
                answering = await _answering(sorted(arrivals, key=lambda one: one[0]))
                shared, heard_by = shared + 1, heard_by + len(arrivals)
                nearest += answering == [own]
                single += len(answering) == 1
    print(
        f"\n{shared} of {_WAKES} wakes were shared, by {heard_by / shared:.1f} satellites on average"
    )
    report.at_least("Answered by the nearest", 100 * nearest / shared, 95, "%")
    report.at_least("Answered by exactly one", 100 * single / shared, 100, "%")


def _scene(
    random: np.random.Generator, voice: Wave, noise: Wave, metres: float, walls: int
) -> bytes:
    """Each wall or doorway takes 6 to 14 dB. Microphones differ by 6 dB, and rooms' noise by 12."""
    seconds = np.arange(MIC_RATE // 2) / MIC_RATE
    echo = random.normal(size=len(seconds)) * 10 ** (
        -3 * seconds / random.uniform(0.3, 0.5)
    )
    echo /= np.linalg.norm(echo) * _CRITICAL_M
    echo[0] += 1 / metres
    size = round(_SCENE_S * MIC_RATE)
    dry = np.pad(
        voice / voice.std() * 1000, (round((_BEFORE_S + metres / 343) * MIC_RATE), 0)
    )
    wet = np.fft.irfft(np.fft.rfft(dry, 2 * size) * np.fft.rfft(echo, 2 * size))[:size]
    start = random.integers(len(noise) - size)
    hum = (
        noise[start : start + size]
        / noise.std()
        * 10
        * 10 ** (random.uniform(0, 12) / 20)
    )
    loss_db = random.uniform(6, 14, walls).sum()
    mixed = (wet * 10 ** (-loss_db / 20) + hum) * 10 ** (random.uniform(-3, 3) / 20)
    return bytes(mixed.clip(-32768, 32767).astype(np.int16).tobytes())


def _detection(ears: Ears, pcm: bytes) -> tuple[float, Detection] | None:
    for end in range(FRAME_BYTES, len(pcm), FRAME_BYTES):
        for _, attempt in ears.hear(pcm[end - FRAME_BYTES : end], keywords=False):
            if attempt.verdict is Verdict.ACCEPTED:
                return end / 2 / MIC_RATE, ears.detection(attempt)
    return None


async def _answering(arrivals: list[tuple[float, int, Detection]]) -> list[int]:
    arbiter, now = Arbiter(), 0.0
    rooms: dict[int, Any] = {index: _Room() for _, index, _ in arrivals}
    with virtual_time():
        for at, index, heard in arrivals:
            await asyncio.sleep(at - now)
            now = at
            arbiter.award(
                rooms[index], Heard(heard.level_db, heard.noise_db, heard.ended_ms_ago)
            )
    return [index for index, room in rooms.items() if room.phase is Phase.LISTENING]
