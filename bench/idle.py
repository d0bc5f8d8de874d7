"""What the real satellite process uses while it waits for its wake word."""

import asyncio
from pathlib import Path
import tempfile

import psutil

from demo.household import Plan, Sound, running
from demo.processes import free_port
from tests.standins import voice_model
from tests.standins.room import sound

from .report import Report

_SETTLE_S = 3
_QUIET_S = 30
_TALK_REPEATS = 12


async def run(report: Report, _: Path | None) -> None:
    """Measure a paired satellite on the virtual sound card, in silence and in talk."""
    with tempfile.TemporaryDirectory() as folder:
        plan = Plan(
            Path(folder),
            free_port(),
            local_speech=False,
            sound=Sound.VIRTUAL,
            voice_model=str(voice_model.path()),
        )
        async with running(plan) as household:
            satellite = psutil.Process(household.processes.running["satellite"].pid)
            await asyncio.sleep(_SETTLE_S)
            satellite.cpu_percent()
            await asyncio.sleep(_QUIET_S)
            report.at_most(
                "Share of one core, in a quiet room", satellite.cpu_percent(), 3, "%"
            )
            await household.card.say(sound("talk").tobytes() * _TALK_REPEATS)
            report.at_most(
                "Share of one core, while people talk", satellite.cpu_percent(), 3, "%"
            )
            report.at_most("Memory", satellite.memory_info().rss / 1e6, 200, " MB")
