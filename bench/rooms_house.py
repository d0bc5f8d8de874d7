"""One wake in a simulated house of twelve rooms, through the satellites' detector and the arbiter."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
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

_SEED = 12
_WAKES = 150
_ROOM_M = 4
_GRID = (4, 3)
# A satellite judges the room's noise by its last three seconds.
_BEFORE_S, _SCENE_S = 2.4, 4.6
_LAG_S = (0.002, 0.1)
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


@dataclass(frozen=True)
class _Arrival:
    """A wake or a close call, as it reaches Home Assistant."""

    at: float
    room: int
    heard: Detection
    is_accepted: bool
    round_trip_s: float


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
                    at, heard, is_accepted = found
                    lags = random.uniform(*_LAG_S, 3)
                    arrivals.append(
                        _Arrival(
                            at + lags[0], index, heard, is_accepted, lags[1:].sum()
                        )
                    )
            if sum(one.is_accepted for one in arrivals) > 1:
                answering = await _answering(arrivals)
                shared += 1
                heard_by += sum(one.is_accepted for one in arrivals)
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


def _detection(ears: Ears, pcm: bytes) -> tuple[float, Detection, bool] | None:
    for end in range(FRAME_BYTES, len(pcm), FRAME_BYTES):
        for _, attempt in ears.hear(pcm[end - FRAME_BYTES : end], keywords=False):
            is_accepted = attempt.verdict is Verdict.ACCEPTED
            if is_accepted or attempt.is_close:
                return end / 2 / MIC_RATE, ears.detection(attempt), is_accepted
    return None


async def _answering(arrivals: list[_Arrival]) -> list[int]:
    arbiter = Arbiter()
    rooms: dict[int, Any] = {one.room: _Room() for one in arrivals}

    async def arrive(one: _Arrival) -> None:
        await asyncio.sleep(one.at)
        room, said = rooms[one.room], one.heard
        heard = Heard(said.level_db, said.noise_db, said.ended_ms_ago)
        if one.is_accepted:
            arbiter.award(room, heard)
        elif arbiter.would_outbid(room, heard):
            await asyncio.sleep(one.round_trip_s)
            ago_ms = heard.ended_ms_ago + round(one.round_trip_s * 1000)
            arbiter.award(room, replace(heard, ended_ms_ago=ago_ms))

    with virtual_time():
        await asyncio.gather(*map(arrive, arrivals))
    return [index for index, room in rooms.items() if room.phase is Phase.LISTENING]
