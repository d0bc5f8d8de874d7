"""Killing Home Assistant while TARS is setting reminders. Run by itself, this file is the victim."""

import asyncio
from itertools import count
import logging
import os
import random
import sys
import tempfile

import homeassistant  # noqa: F401  It has to be imported before any SDK.

from . import homes
from .homes import TARS
from .report import Report

_KILLS = 50
_READY = "ready"


async def score(report: Report) -> None:
    """Each start lists what it found, and then whatever it confirms until it is killed."""
    confirmed: set[str] = set()
    lost: set[str] = set()
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(_KILLS + 1):
            victim = await asyncio.create_subprocess_exec(
                sys.executable, "-m", __name__, folder,
                stdout=asyncio.subprocess.PIPE, limit=1 << 24,
            )  # fmt: skip
            assert victim.stdout
            try:
                ready, *found = (await victim.stdout.readline()).decode().split()
                assert ready == _READY
                lost |= confirmed - set(found)
                before = len(confirmed)
                await asyncio.sleep(chance.uniform(0.05, 0.5))
            finally:
                victim.kill()
            confirmed.update((await victim.communicate())[0].decode().split())
    print(f"\n{before} reminders were confirmed over {_KILLS} kills")
    report.at_least("Confirmed", before, _KILLS, "")
    report.at_most(f"Lost over {_KILLS} kills", len(lost), 0, "")


async def _set_until_killed(folder: str) -> None:
    async with homes.running({}, folder) as home:
        print(_READY, *(item.text for item in home.items), flush=True)
        for number in count():
            text = f"errand{os.getpid()}x{number}"
            said = await home.say(TARS, f"remind me tomorrow at noon about {text}")
            if said.startswith("I'll remind you"):
                print(text, flush=True)


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(_set_until_killed(sys.argv[1]))
